import { exportCode } from '../calculators/api.js';
import type { Lab } from '../core/lab.js';
import type { Language } from '../core/language.js';
import type { Result } from '../core/result.js';
import { pick } from '../core/row.js';
import { tables } from '../core/tables.js';
import type { Warning } from '../core/types.js';
import { joinedSource, scopeName } from '../export/joined.js';
import { knockbackRows } from '../project/items/blast.js';
import { bounceRows } from '../project/items/grenade.js';
import { kindOf, LISTS, type ListKey, type Project } from '../project/project.js';
import { lackingInputs } from '../project/source-values.js';
import { arsenalOf } from '../review/arsenal.js';
import { listInWords } from '../text/format.js';
import { quoteName } from '../text/parsed.js';
import { CommandError, EXIT, printDocument, printWarnings } from './output.js';
import { ProjectFile } from './project-file.js';

type Code = Result<{ source: string; warnings: Warning[] }>;

/** For each list that has code, a function for each of its items, which takes the name of the item's scope. */
function writersOf(
  lab: Lab,
  project: Project,
  language: Language,
): Partial<Record<ListKey, ((name: string) => Code)[]>> {
  const { engine } = project;
  return {
    weapons: arsenalOf(project).weapons.map(
      (weapon) => (name) =>
        exportCode(lab, 'weapon', { ...weapon.input, name: weapon.name, engine }, language, { name }),
    ),
    blasts: project.blasts.map(
      (item) => (name) =>
        exportCode(
          lab,
          'explosion',
          { ...pick(tables.ExplosionInput, item), ...pick(knockbackRows, item) },
          language,
          { name },
        ),
    ),
    projectiles: project.projectiles.map((item) => (name) => {
      const bounce = item.onHit === 'bounce' ? pick(bounceRows, item) : undefined;
      return exportCode(lab, 'aim', { ...pick(tables.AimInput, item), arc: item.arc, bounce }, language, {
        name,
      });
    }),
    impacts: project.impacts.map(
      (item) => (name) => exportCode(lab, 'impact', pick(tables.ImpactInput, item), language, { name }),
    ),
  };
}

/** Code with an item missing, or with a default for its damage, would compile and be wrong. So either is refused. */
export function exportProjectCode(lab: Lab, given: string | undefined, language: Language): number {
  const file = ProjectFile.at(given);
  const { project, warnings } = file.read(lab);
  const unread = project.sourceItems.find(({ list, problem }) => problem && list !== 'enemies');
  if (unread) throw new CommandError(`${quoteName(unread.name)} could not be read. ${unread.problem}`);
  printWarnings(warnings);
  const [writers, taken] = [writersOf(lab, project, language), new Set<string>()];
  const parts = LISTS.flatMap((list) =>
    project[list].flatMap((item, index) => {
      const [write, { noun }] = [writers[list]?.[index], kindOf(list)];
      if (!write) return [];
      const place = `${file.name}: ${noun} ${quoteName(item.name)}`;
      const lacks = lackingInputs(project, list, item);
      if (lacks.length > 0) throw new CommandError(`${place}: No field gives its ${listInWords(lacks)}.`);
      const name = scopeName(noun, item.name, taken);
      const code = write(name);
      if (!code.ok) throw new CommandError(`${place}: ${code.error.message}`);
      printWarnings(code.warnings, `${place}: `);
      return { name, source: code.source };
    }),
  );
  if (parts.length === 0)
    throw new CommandError(`${file.name}: It has no weapon, blast, projectile or impact to export.`);
  printDocument(joinedSource(language, parts));
  return EXIT.done;
}
