// What `hitlab init` says of the project that it wrote, and of the questions that the page would have asked.
import { type EngineKey, engineOf } from '../core/engines.js';
import { faultText } from '../project/check.js';
import { type FileFault, ProjectFault } from '../project/fault.js';
import type { ReadProject } from '../project/read.js';
import { choiceOf, needsTickRate } from '../project/source.js';
import { measuredRow, sourceKey } from '../project/source-keys.js';
import type { SourceDraft } from '../sources/draft.js';
import { PROJECT_FILE } from '../sources/paths.js';
import { tellingSample } from '../sources/survey.js';
import { unitOptions } from '../sources/unit-sentences.js';
import { quoteName } from '../text/parsed.js';

export interface Proposal {
  drafts: readonly SourceDraft[];
  /** The project as it reads now. */
  read: ReadProject | ProjectFault;
  faults: readonly FileFault[];
  /** The arguments from which no source reads anything. */
  unused: readonly string[];
  engine: EngineKey;
  isEngineChosen: boolean;
}

/** The open questions say these already, and more exactly. */
const ASKED_ALREADY = ['unsettled', 'unmapped-fields'];

function sourceLine(draft: SourceDraft): string {
  const { as, files, at } = draft.location;
  const fields = [...draft.choices.keys()].flatMap((field) => {
    const mapping = draft.unanswered.has(field) ? undefined : draft.mappingOf(field);
    return mapping ? `${field} as ${mapping.key.label}${mapping.unit && ` in ${mapping.unit}`}` : [];
  });
  return `  The ${as} of ${files}${at ? `, at ${at}` : ''}: ${fields.join(', ') || 'no field yet'}.`;
}

function unitQuestions(draft: SourceDraft, engine: EngineKey): string[] {
  return draft.fields.flatMap((field) => {
    const [mapping, sample] = [draft.mappingOf(field.path), tellingSample(field)];
    if (!draft.unanswered.has(field.path) || !mapping || !sample) return [];
    const { key } = mapping;
    const example = { item: draft.nameOf(sample.record), number: sample.number ?? 0, values: { engine } };
    const options = unitOptions(measuredRow(key), key.label, example).map(({ unit, sentence }) => {
      const line = `${JSON.stringify(field.path)}: ${JSON.stringify(choiceOf(key.key, unit))}`;
      return `    If ${sentence}: ${line}${needsTickRate(unit) ? ', and give the fight a "tickRate"' : ''}`;
    });
    return [
      `  The unit of ${quoteName(field.path)} in ${draft.location.files}. It is not read until its source’s "fields" has one of these:`,
      ...options,
    ];
  });
}

function fieldQuestions(draft: SourceDraft): string[] {
  const { as, files } = draft.location;
  return [
    ...draft.fieldless.map(
      (key) =>
        `  Which field of ${files} is the ${sourceKey(as, key)?.label}. Map one to "${key}", or give it under "values".`,
    ),
    ...draft.gaps.map(({ message }) => `  In ${files}: ${message}`),
  ];
}

export function initReport({ drafts, read, faults, unused, engine, isEngineChosen }: Proposal): string[] {
  const { label, unit } = engineOf({ engine });
  const lists = drafts.map(({ location }) => location.as);
  const ofReading =
    read instanceof ProjectFault
      ? [faultText(read, undefined)]
      : read.warnings.flatMap(({ code, message }) => (ASKED_ALREADY.includes(code) ? [] : message));
  const questions = [
    ...(isEngineChosen
      ? []
      : [`  The engine. It is taken as ${label}, with lengths in ${unit}. If that is wrong, set "engine".`]),
    ...drafts.flatMap((draft) => [...unitQuestions(draft, engine), ...fieldQuestions(draft)]),
    ...(lists.includes('weapons') && !lists.includes('enemies')
      ? ['  The enemies. A weapon rule needs some, such as "enemies": [{ "name": "Grunt", "health": 100 }].']
      : []),
    ...unused.map(
      (given) => `  What ${given} holds. No weapons, enemies, blasts or projectiles were recognised in it.`,
    ),
    ...[...faults.map(({ message }) => message), ...ofReading].map((message) => `  Note: ${message}`),
  ];
  return [
    `Wrote ${PROJECT_FILE}. It reads:`,
    ...drafts.map(sourceLine),
    ...(questions.length > 0 ? ['', 'Still to decide:', ...questions] : []),
    '',
    'Next, open this folder on Hitlab’s page to check the mapping and keep some rules. Then run “hitlab check”.',
  ];
}
