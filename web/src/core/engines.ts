import { engines } from '#generated/schema.js';
import type { EngineProfile } from './engine-profile.js';

export { engines };

/** The engine that these values name. Without one, lengths are in metres and there are three axes. */
export function engineOf(values: object): EngineProfile {
  return ('engine' in values && engines.find(({ key }) => key === values.engine)) || engines[0];
}
