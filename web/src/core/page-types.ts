// The outputs of the calls that only the page makes.
export type { DamageRule, FreeFlight, ShotFacts } from '#generated/hitlab-wasm.js';
