// The outputs of the calls that only the page makes.
export type {
  Comparison,
  DamageRule,
  FreeFlight,
  Lead,
  PushFacts,
  ShotFacts,
  Standing,
} from '#generated/hitlab-wasm.js';
