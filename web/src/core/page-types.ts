// The outputs of the calls that only the page makes.
export type { DamageRule, FreeFlight } from '#generated/hitlab-wasm.js';
