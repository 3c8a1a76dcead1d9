// The bundler loads these files as text.
declare module '*.mustache' {
  const text: string;
  export default text;
}
/** The build parses a notation file, and gives its syntax tree as JSON. */
declare module '*.notation' {
  const json: string;
  export default json;
}
declare module '*.css' {
  const text: string;
  export default text;
}
