// A whole project as one file of code: its items as data, and one set of functions that take an item.
import type { EngineProfile } from '../core/engine-profile.js';
import { engineOf } from '../core/engines.js';
import type { Lab } from '../core/lab.js';
import type { Language } from '../core/language.js';
import { pick } from '../core/row.js';
import { unitsOf } from '../core/settings.js';
import { tables } from '../core/tables.js';
import type { Warning } from '../core/types.js';
import { hasFlatVectors, hostFor } from '../export/host.js';
import type { Plan } from '../export/plan.js';
import { settingsFrom } from '../export/program.js';
import type { Section } from '../export/section.js';
import { type Exported, printPlan, wholeCodes } from '../export/source.js';
import { inCodeTime, secondIn, unitInCode } from '../export/steps.js';
import { ProjectFault } from '../project/fault.js';
import { blastKind } from '../project/items/blast.js';
import { bounceRows } from '../project/items/grenade.js';
import { impactKind } from '../project/items/impact.js';
import { inEngine } from '../project/items/kind.js';
import { kindOf, type ListKey, nameOf, type Project } from '../project/project.js';
import { type Arsenal, arsenalOf } from '../review/arsenal.js';
import { listInWords } from '../text/format.js';
import { quoteName } from '../text/parsed.js';
import { BLAST_PROGRAM, blastSettings } from './explosion/export/program.js';
import { IMPACT_PROGRAM } from './impact/export/program.js';
import { forceWarnings, otherEngineWarnings } from './projectile/export/plan.js';
import { projectileSection } from './projectile/export/section.js';
import { type TunedShot, tuneShot } from './projectile/export/tuned-shot.js';
import { leavesPlane, PATTERN_IN_2D, WEAPON_PROGRAM, weaponSettings } from './weapons/export/program.js';

const LISTS = ['weapons', 'blasts', 'projectiles', 'impacts'] as const;

const aboutItem = (list: ListKey, name: string, warnings: readonly Warning[]): Warning[] =>
  warnings.map(({ code, message }) => ({
    code,
    message: `The ${kindOf(list).noun} ${quoteName(name)}: ${message}`,
  }));

/** Code with an item missing, or with a default for its damage, would compile and be wrong. */
function refuseUnsettled(arsenal: Arsenal): void {
  const unread = arsenal.project.sourceItems.find(({ list, problem }) => problem && list !== 'enemies');
  if (unread) throw new ProjectFault([], `${quoteName(unread.name)} could not be read. ${unread.problem}`);
  for (const list of ['weapons', 'blasts', 'projectiles'] as const)
    for (const [index, { lacks }] of arsenal[list].entries())
      if (lacks.length > 0)
        throw new ProjectFault([list, index], `No field gives its ${listInWords(lacks)}.`);
  if (LISTS.every((list) => arsenal.project[list].length === 0))
    throw new ProjectFault([], 'The project has no weapon, blast, projectile or impact to export.');
}

function tunedShots(lab: Lab, { projectiles }: Project, { unit }: EngineProfile): TunedShot[] {
  return projectiles.map((item, index) => {
    const own = engineOf(item);
    if (own.unit !== unit)
      throw new ProjectFault(
        ['projectiles', index],
        `It is in ${own.unit}, for ${own.label}, and one file has one unit. Give it the project’s engine.`,
      );
    const bounce = item.onHit === 'bounce' ? pick(bounceRows, item) : undefined;
    const tuned = tuneShot(lab, { ...pick(tables.AimInput, item), arc: item.arc, bounce });
    if (!tuned.ok) throw new ProjectFault(['projectiles', index], tuned.error.message);
    return tuned;
  });
}

function unitText(engine: EngineProfile, language: Language): (unit: string) => string {
  const impulse = unitsOf({ engine: engine.key }).impulse;
  return (unit) => {
    if (unit === '°' || unit === 'Degrees') return 'degrees';
    const own = unit === 'N·s' ? impulse : unit.replace(/\bm\b/, engine.unit);
    return own === 's' && language !== 'gml' ? 'seconds' : unitInCode(own, language);
  };
}

function planProject(lab: Lab, project: Project, language: Language): Plan {
  const arsenal = arsenalOf(project);
  refuseUnsettled(arsenal);
  const engine = engineOf(project);
  const host = hostFor(language, engine);
  const shots = tunedShots(lab, project, engine);
  const tickRate = shots[0]?.rule.tickRate ?? engine.tickRate;
  if (language === 'gml' && shots.some(({ rule }) => rule.tickRate !== tickRate))
    throw new ProjectFault(
      ['projectiles'],
      'GML counts in steps, so all projectiles need the same Tick Rate.',
    );
  const flat = hasFlatVectors(language) && engine.dimensions === 2;
  const inPlane = engine.dimensions === 2 && !arsenal.weapons.some(({ input }) => leavesPlane(input, engine));
  const perSecond: Partial<Record<ListKey, Section>> = {
    weapons: {
      program: WEAPON_PROGRAM,
      facts: { hasBlast: true, scatters: true, inPlane },
      flat: flat && inPlane,
      items: arsenal.weapons.map(({ input }, index) =>
        weaponSettings(lab, input, project.weapons[index]?.blast),
      ),
    },
    blasts: {
      program: BLAST_PROGRAM,
      facts: { pushes: true, up: engine.up },
      flat,
      items: project.blasts.map((item) => blastSettings(inEngine(blastKind, item, engine.key))),
    },
    impacts: {
      program: IMPACT_PROGRAM,
      facts: {},
      flat,
      items: project.impacts.map((item) =>
        settingsFrom(IMPACT_PROGRAM, inEngine(impactKind, item, engine.key)),
      ),
    },
  };
  const sectionOf = (list: ListKey): Section => {
    const section = perSecond[list];
    if (!section)
      return projectileSection(shots, {
        language,
        engine,
        isShort: false,
        blasts: project.projectiles.map(({ blast }) => blast),
      });
    return {
      ...section,
      items: section.items.map((item) => inCodeTime(section.program, item, secondIn(language, tickRate))),
    };
  };
  const namesOf = (list: ListKey): string[] => project[list].map((item, index) => nameOf(list, item, index));
  const clock = language === 'gml' ? `steps of 1/${tickRate} s` : 'seconds';
  return {
    sections: LISTS.filter((list) => project[list].length > 0).map((list) => ({
      ...sectionOf(list),
      names: namesOf(list),
      unitText: unitText(engine, language),
    })),
    usualName: 'Arsenal',
    isGodot: host.isGodot,
    title: `the items of ${project.name ? `the project ${quoteName(project.name)}` : 'a project'}, for ${engine.label}, in ${engine.unit} and ${clock}, with ${engine.up} up.`,
    header: () => [
      'Each function takes an item first: one from the tables below, or a record that your game has filled.',
    ],
    warnings: [
      ...arsenal.weapons.flatMap(({ name, input }) =>
        aboutItem('weapons', name, leavesPlane(input, engine) ? [PATTERN_IN_2D] : []),
      ),
      ...shots.flatMap((tuned, index) =>
        aboutItem('projectiles', arsenal.projectiles[index]?.name ?? '', [
          ...tuned.warnings,
          ...tuned.notes,
          ...forceWarnings(tuned),
          ...(host.hasLines ? otherEngineWarnings(tuned, host) : []),
        ]),
      ),
    ],
  };
}

/** Throws a `ProjectFault` for a project that would give wrong code. */
export function projectCode(lab: Lab, project: Project, language: Language): Exported {
  const plan = planProject(lab, project, language);
  return {
    source: printPlan(plan, wholeCodes(plan), language, undefined, `hitlab export --language ${language}`),
    warnings: plan.warnings,
  };
}
