#!/usr/bin/env node
import process from 'node:process';
import { parseArgs } from 'node:util';
import { version } from '../../../package.json';
import { engines } from '../core/engines.js';
import { loadPageLab, type PageLab } from '../core/lab.js';
import { LANGUAGES } from '../core/language.js';
import { quoteName } from '../text/parsed.js';
import { nearMiss } from '../text/spelling.js';
import { check } from './check.js';
import { diffFiles, diffSince } from './diff.js';
import { exportProjectCode } from './export.js';
import { init } from './init.js';
import { CommandError, EXIT, printLines, printProblems } from './output.js';

const OPTIONS = {
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean' },
  json: { type: 'boolean' },
  since: { type: 'string' },
  language: { type: 'string' },
  engine: { type: 'string' },
} as const;

type Values = ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>['values'];

interface Command {
  usage: string[];
  help: string;
  options: (keyof Values)[];
  /** It gives undefined if the arguments fit no usage. */
  run(lab: PageLab, args: string[], values: Values): number | undefined;
}

function chosen<Key extends string>(
  option: string,
  given: string | undefined,
  choices: readonly { key: Key }[],
): Key {
  const choice = choices.find(({ key }) => key === given);
  if (!choice)
    throw new CommandError(`--${option} must be one of: ${choices.map(({ key }) => key).join(', ')}.`);
  return choice.key;
}

const COMMANDS: Record<string, Command> = {
  init: {
    usage: ['init <files>... [--engine <engine>]'],
    help: 'Writes a hitlab.json that reads these files or folders, and lists what it could not decide.',
    options: ['engine'],
    run: (lab, files, { engine }) =>
      files.length > 0
        ? init(lab, files, engine === undefined ? undefined : chosen('engine', engine, engines))
        : undefined,
  },
  check: {
    usage: ['check [project] [--json]'],
    help: 'Prints each broken rule with its worst case.',
    options: ['json'],
    run: (lab, args, { json = false }) => (args.length <= 1 ? check(lab, args[0], json) : undefined),
  },
  diff: {
    usage: ['diff <before> <after> [--json]', 'diff [project] --since <git revision> [--json]'],
    help: 'Prints what a player will notice, and the changed inputs, as Markdown.',
    options: ['json', 'since'],
    run(lab, [first, second, ...more], { json = false, since }) {
      if (since !== undefined) return second === undefined ? diffSince(lab, first, since, json) : undefined;
      return first !== undefined && second !== undefined && more.length === 0
        ? diffFiles(lab, first, second, json)
        : undefined;
    },
  },
  export: {
    usage: ['export [project] --language <language>'],
    help: `Prints the project’s code in one of: ${LANGUAGES.map(({ key }) => key).join(', ')}.`,
    options: ['language'],
    run: (lab, args, { language }) =>
      args.length <= 1 ? exportProjectCode(lab, args[0], chosen('language', language, LANGUAGES)) : undefined,
  },
};

function helpFor(commands: readonly Command[]): string[] {
  return [
    'Checks and compares the balance of a game’s weapons, blasts and projectiles.',
    '',
    ...commands.flatMap(({ usage, help }) => [
      ...usage.map((line) => `  hitlab ${line}`),
      `      ${help}`,
      '',
    ]),
    '  hitlab --help',
    '  hitlab --version',
    '',
    'A project is a hitlab.json or its folder. The default is the current folder’s.',
    'The exit code is 0 if all is well, 1 if a rule is broken, and 2 for bad input.',
  ];
}

async function main(args: string[]): Promise<number> {
  const {
    values,
    positionals: [name, ...rest],
  } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const command = name !== undefined && Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (values.help || values.version) {
    printLines(values.version ? [version] : helpFor(command ? [command] : Object.values(COMMANDS)));
    return EXIT.done;
  }
  if (!command) {
    const meant = name && nearMiss(name, Object.keys(COMMANDS));
    const cause = name === undefined ? 'A command is needed.' : `There is no command ${quoteName(name)}.`;
    throw new CommandError(
      `${cause} ${meant ? `Did you mean ${meant}?` : `Choose from ${Object.keys(COMMANDS).join(', ')}, or see “hitlab --help”.`}`,
    );
  }
  const usage = `Usage: ${command.usage.map((line) => `hitlab ${line}`).join(', or ')}`;
  const stray = Object.keys(values).find((option) => !command.options.some((each) => each === option));
  if (stray) throw new CommandError(`${name} has no option --${stray}. ${usage}`);
  const exitCode = command.run(await loadPageLab(), rest, values);
  if (exitCode === undefined) throw new CommandError(usage);
  return exitCode;
}

/** Node would exit with 1, which says that a rule is broken. */
function fail(thrown: unknown): void {
  printProblems('error', [
    thrown instanceof Error ? thrown.message.replaceAll(/\n(?=[A-Z])/g, ' ') : String(thrown),
  ]);
  process.exitCode = EXIT.badInput;
}

// A closed pipe, such as after `head`, is not an error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => error.code === 'EPIPE' || fail(error));
main(process.argv.slice(2)).then((exitCode) => {
  process.exitCode ??= exitCode;
}, fail);
