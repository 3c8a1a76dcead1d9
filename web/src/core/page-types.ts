// The outputs of the calls that only the page makes.
export type {
  Aftermath,
  ByPlace,
  Comparison,
  DamageRule,
  FreeFlight,
  Lead,
  Lineup,
  PlaybackFrame,
  PushFacts,
  ShotFacts,
  ShotSpread,
  Silhouette,
  SpreadPicture,
  Standing,
} from '#generated/hitlab-wasm.js';
