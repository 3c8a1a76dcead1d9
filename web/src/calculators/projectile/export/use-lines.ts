// The lines of the opening comment that fire the shot, and that apply what the engine doesn't.
import type { Language } from '../../../core/language.js';
import type { Dialect } from '../../../export/dialect.js';
import { type Host, usage } from '../../../export/host.js';
import { conversionLines, type Phrases, phrasesOf } from '../../../export/phrases.js';

export interface Situation {
  host: Host;
  dialect: Dialect;
  flat: boolean;
  barrel: boolean;
  scripted: boolean;
  forced: boolean;
  /** Whether each tick needs the time since the launch. */
  burns: boolean;
  /** Whether the engine's character controller flies this very arc. */
  suitsCharacter: boolean;
}

function stepLines(
  language: Language,
  { host, dialect, scripted, forced, burns, suitsCharacter }: Situation,
  { local, plain, native }: Phrases,
): string[] {
  const { terminator: end, callName, member } = dialect;
  const [age, withAge] = burns ? [', age', ', where age is the time since the launch'] : ['', ''];
  if (forced) {
    const mass = host.mass || (burns ? '1' : '');
    const force = local(
      'force',
      `${callName('airForce')}(${[plain(host.velocity), mass].filter(Boolean).join(', ')}${age})`,
    );
    return usage(`Then ${host.eachStep}${withAge}`, [
      ...(host.readVelocity ?? []),
      force,
      ...host.addForce(native('force')),
    ]);
  }
  if (!scripted) return [];
  const step = (position: string, velocity: string): string =>
    `${callName('stepShot')}(${plain(position)}, ${plain(velocity)}${age})`;
  const tick = usage(`Then once a tick${withAge}`, [
    local('state', step('position', 'velocity')),
    ...['position', 'velocity'].map((name) => `${name} = ${native(`state${member(name)}`)}${end}`),
  ]);
  if (!suitsCharacter || !host.isGodot) return tick;
  const slide =
    language === 'csharp'
      ? [`Velocity = ${step('GlobalPosition', 'Velocity')}.Velocity;`, 'MoveAndSlide();']
      : [`velocity = ${step('global_position', 'velocity')}.velocity`, 'move_and_slide()'];
  return [...tick, ...usage(`Or in a CharacterBody whose velocity you set, ${host.eachStep}`, slide)];
}

export function useLines(language: Language, situation: Situation): string[] {
  const { host, dialect, barrel, scripted, forced, suitsCharacter } = situation;
  const phrases = phrasesOf(language, situation.flat);
  const { local, ifShot, plain, native } = phrases;
  const { terminator: end, callName, variableName } = dialect;
  const [origin, target, ...velocities] = ['origin', 'target', 'targetVelocity', 'shooterVelocity'].map(
    (name) => plain(variableName(name)),
  );
  const launch = `shot${dialect.unwrapped('velocity')}`;
  const muzzle = `${callName('positionAt')}(${origin}, ${launch}, 0, ${velocities[1]})`;
  const start = scripted ? 'position' : variableName('spawnPoint');
  const isPad = suitsCharacter && !scripted && !forced && host.engine.key === 'unreal';
  return [
    ...usage(scripted ? 'Use in your script' : `Use in ${host.engine.label}`, [
      ...conversionLines(host, dialect),
      local('shot', `${callName('solveShot')}(${[origin, target, ...velocities].join(', ')})`),
      ...ifShot([
        ...(barrel ? [`${start} = ${native(muzzle)}${end}`] : []),
        ...(scripted ? [`velocity = ${native(launch)}${end}`] : host.setVelocity(native(launch))),
      ]),
    ]),
    ...(isPad
      ? usage('Or as a jump pad, with no air control, friction or braking while falling', [
          `if (shot) Character->LaunchCharacter(${native(launch)}, true, true);`,
        ])
      : []),
    ...stepLines(language, situation, phrases),
  ];
}
