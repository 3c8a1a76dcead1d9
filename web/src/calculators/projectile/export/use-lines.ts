// The lines of the opening comment that fire the shot, and that apply what the engine doesn't.
import type { Language } from '../../../core/language.js';
import type { Dialect } from '../../../export/dialect.js';
import { type Host, usage } from '../../../export/host.js';

export interface Situation {
  host: Host;
  dialect: Dialect;
  flat: boolean;
  barrel: boolean;
  scripted: boolean;
  forced: boolean;
  /** Whether the engine's character controller flies this very arc. */
  suitsCharacter: boolean;
}

/** How a language writes the few statements of these lines. */
interface Phrases {
  local(name: string, value: string): string;
  ifShot(lines: string[]): string[];
  /** To the export's vectors from the engine's, and back. */
  plain(vector: string): string;
  native(vector: string): string;
}

const inside = (lines: string[]): string[] => lines.map((line) => `  ${line}`);
const braced = (condition: string) => (lines: string[]) => [`if (${condition}) {`, ...inside(lines), '}'];

function phrasesOf(language: Language, flat: boolean): Phrases {
  const unconverted = { plain: String, native: String };
  const phrases: Record<Language, Phrases> = {
    csharp: {
      ...unconverted,
      local: (name, value) => `var ${name} = ${value};`,
      ifShot: braced('shot != null'),
    },
    typescript: {
      ...unconverted,
      local: (name, value) => `const ${name} = ${value};`,
      ifShot: braced('shot'),
    },
    gdscript: {
      ...unconverted,
      local: (name, value) => `var ${name} = ${value}`,
      ifShot: (lines) => ['if shot != null:', ...lines.map((line) => `\t${line}`)],
    },
    luau: {
      local: (name, value) => `local ${name} = ${value}`,
      ifShot: (lines) => ['if shot then', ...inside(lines), 'end'],
      plain: String,
      native: (vector) => (flat ? `Vector3.new(${vector}.X, ${vector}.Y, 0)` : vector),
    },
    cpp: {
      local: (name, value) => `const auto ${name} = ${value};`,
      ifShot: braced('shot'),
      plain: (vector) => `plain(${vector})`,
      native: (vector) => `native(${vector})`,
    },
  };
  return phrases[language];
}

function conversionLines({ host: { conversions }, dialect }: Situation): string[] {
  if (!conversions) return [];
  const vector = dialect.callName('Vec3d');
  return [
    `const auto plain = [](const auto& v) { return ${vector}{${conversions[0]}}; };`,
    `const auto native = [](${vector} v) { return ${conversions[1]}; };`,
  ];
}

function stepLines(
  language: Language,
  { host, dialect, scripted, forced, suitsCharacter }: Situation,
  { local, plain, native }: Phrases,
): string[] {
  const { terminator: end, callName, member } = dialect;
  if (forced) {
    const force = local(
      'force',
      `${callName('airForce')}(${[plain(host.velocity), host.mass].filter(Boolean).join(', ')})`,
    );
    return usage(`Then ${host.eachStep}`, [
      ...(host.readVelocity ?? []),
      force,
      ...host.addForce(native('force')),
    ]);
  }
  if (!scripted) return [];
  const step = (position: string, velocity: string): string =>
    `${callName('stepShot')}(${plain(position)}, ${plain(velocity)})`;
  const tick = usage('Then once a tick', [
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
      ...conversionLines(situation),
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
