// The outputs of the calls that only the page makes.
export type {
  Aftermath,
  Comparison,
  DamageRule,
  FreeFlight,
  Lead,
  PlaybackFrame,
  PushFacts,
  ShotFacts,
  Standing,
} from '#generated/hitlab-wasm.js';
