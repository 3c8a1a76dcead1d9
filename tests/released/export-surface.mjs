/** Between them, these inputs bring out every function that an export can have. */
const INPUTS = [
  ['impact', {}],
  ['explosion', { impulse: 500 }],
  ['weapon', {}],
  ['aim', { engine: 'jolt', drag: 0.001, barrelLength: 1 }],
  ['aim', { engine: 'jolt', motion: 'script', bounce: {} }],
];

/** The first line of each public function in exported TypeScript. Every language has the same functions. */
export const signaturesIn = (source) => source.match(/(?<=^export function ).*(?= \{$)/gm);

export function exportedSignatures({ exportCode }, lab) {
  return INPUTS.map(([calculator, input]) => ({
    calculator,
    input,
    signatures: signaturesIn(exportCode(lab, calculator, input, 'typescript').source),
  }));
}
