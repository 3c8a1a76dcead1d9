// The lines of the opening comment that fire the shot, and that apply what the engine doesn't.
import { stepOrderOf } from '../../../core/flight-settings.js';
import type { Language } from '../../../core/language.js';
import type { Dialect } from '../../../export/dialect.js';
import { type Host, usage } from '../../../export/host.js';
import { conversionLines, type Phrases, phrasesOf } from '../../../export/phrases.js';
import type { Wants } from '../../../export/plan.js';
import { rounded } from '../../../text/rounding.js';
import { burnsOut, type TunedShot } from './tuned-shot.js';

export interface Situation {
  tuned: TunedShot;
  language: Language;
  host: Host;
  dialect: Dialect;
  flat: boolean;
  wants: Wants;
}

/** A CharacterBody moves once, by the velocity that a tick ends with. Unreal's character follows the textbook. */
function suitsCharacter({ input, rule }: TunedShot): boolean {
  const order = stepOrderOf(input);
  return input.motion === 'script' ? order.endsWith('-move') && rule.subSteps === 1 : order === 'continuous';
}

function forceCall({ tuned, host, dialect }: Situation, { plain }: Phrases, age: string): string {
  const more = burnsOut(tuned.input) ? [host.mass || '1', age] : [host.mass].filter(Boolean);
  return `${dialect.callName('airForce')}(${[plain(host.velocity), ...more].join(', ')})`;
}

function stepLines(situation: Situation, phrases: Phrases): string[] {
  const { tuned, language, host, dialect, wants } = situation;
  const { local, plain, native } = phrases;
  const { terminator: end, callName, member } = dialect;
  const own = language === 'gml' ? dialect.variableName : String;
  const withAge = burnsOut(tuned.input) ? `, where ${own('age')} is the time since the launch` : '';
  if (tuned.forced && wants('airForce'))
    return usage(`Then ${host.eachStep}${withAge}`, [
      ...(host.readVelocity ?? []),
      local(own('force'), forceCall(situation, phrases, own('age'))),
      ...host.addForce(native(own('force'))),
    ]);
  if (!tuned.scripted || !wants('stepShot')) return [];
  const step = (position: string, velocity: string): string =>
    `${callName('stepShot')}(${plain(position)}, ${plain(velocity)}${withAge && `, ${own('age')}`})`;
  const tick = usage(`Then once a tick${withAge}`, [
    local(own('state'), step('position', 'velocity')),
    ...['position', 'velocity'].map((name) => `${name} = ${native(own('state') + member(name))}${end}`),
  ]);
  if (!suitsCharacter(tuned) || !host.isGodot) return tick;
  const slide =
    language === 'csharp'
      ? [`Velocity = ${step('GlobalPosition', 'Velocity')}.Velocity;`, 'MoveAndSlide();']
      : [`velocity = ${step('global_position', 'velocity')}.velocity`, 'move_and_slide()'];
  return [...tick, ...usage(`Or in a CharacterBody whose velocity you set, ${host.eachStep}`, slide)];
}

/** What the engine's body needs beside its velocity. */
function bodyLines(situation: Situation, phrases: Phrases, velocity: string): string[] {
  const { tuned, host, language, wants } = situation;
  const { gravity, tickRate, damping } = tuned.rule;
  return [
    ...(host.setDamping?.(damping) ?? []),
    ...(language === 'gml'
      ? [
          `gravity = ${situation.dialect.number(rounded(gravity / tickRate ** 2, 14), false)};`,
          'gravity_direction = 270;',
        ]
      : []),
    ...host.setVelocity(velocity),
    ...(host.holdsForce && tuned.forced && wants('airForce')
      ? host.addForce(forceCall(situation, phrases, '0'))
      : []),
  ];
}

function launchLines(situation: Situation, phrases: Phrases): string[] {
  const { tuned, host, dialect, wants } = situation;
  const { local, ifSet, unwrap, plain, native } = phrases;
  const { terminator: end, callName, variableName } = dialect;
  const [origin, target, ...velocities] = ['origin', 'target', 'targetVelocity', 'shooterVelocity'].map(
    (name) => plain(variableName(name)),
  );
  const leads = wants('solveShot');
  const result = variableName(leads ? 'shot' : 'launch');
  const launch = leads ? result + dialect.unwrapped('velocity') : unwrap(result);
  const given = (...vectors: (string | undefined)[]): string => vectors.filter(Boolean).join(', ');
  const muzzle = `${callName('positionAt')}(${given(origin, launch, '0', leads ? velocities[1] : '')})`;
  const start = tuned.scripted ? 'position' : variableName('spawnPoint');
  const isPad = suitsCharacter(tuned) && !tuned.scripted && !tuned.forced && host.engine.key === 'unreal';
  return [
    ...usage(tuned.scripted ? 'Use in your script' : `Use in ${host.engine.label}`, [
      ...conversionLines(host, dialect),
      local(
        result,
        `${callName(leads ? 'solveShot' : 'launchVelocity')}(${given(origin, target, ...(leads ? velocities : []))})`,
      ),
      ...ifSet(result, [
        ...(tuned.input.barrelLength > 0 && wants('positionAt')
          ? [`${start} = ${native(muzzle)}${end}`]
          : []),
        ...(tuned.scripted
          ? [`velocity = ${native(launch)}${end}`]
          : bodyLines(situation, phrases, native(launch))),
      ]),
    ]),
    ...(isPad
      ? usage('Or as a jump pad, with no air control, friction or braking while falling', [
          `if (${result}) Character->LaunchCharacter(${native(launch)}, true, true);`,
        ])
      : []),
  ];
}

export function useLines(situation: Situation): string[] {
  const { language, flat, host, wants } = situation;
  if (!host.hasLines) return [];
  const phrases = phrasesOf(language, flat);
  const aims = wants('solveShot') || wants('launchVelocity');
  return [...(aims ? launchLines(situation, phrases) : []), ...stepLines(situation, phrases)];
}
