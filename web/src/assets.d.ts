// The bundler loads these files as text.
declare module '*.mustache' {
  const text: string;
  export default text;
}
declare module '*.css' {
  const text: string;
  export default text;
}
