import { engines, scriptedEngines } from '#generated/schema.js';
import type { EngineProfile } from './engine-profile.js';

export { engines };

export type EngineKey = EngineProfile['key'];

/**
 * The engine that these values name, as it moves their kind of shot. Without one, lengths are in metres and
 * there are three axes.
 */
export function engineOf(values: object): EngineProfile {
  const profiles = 'motion' in values && values.motion === 'script' ? scriptedEngines : engines;
  return ('engine' in values && profiles.find(({ key }) => key === values.engine)) || profiles[0];
}
