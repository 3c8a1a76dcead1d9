// What a patch does to the fights: their breakpoints and times, and who wins which range.
import type { PageLab } from '../core/lab.js';
import type { Lead } from '../core/page-types.js';
import { sameValue } from '../core/row.js';
import { unitsOf } from '../core/settings.js';
import type { Enemy, Weapon } from '../core/types.js';
import { type Arsenal, type Entry, inputsOf, isSettled } from './arsenal.js';
import {
  figureEffect,
  type LeadChange,
  leadEffect,
  type PhrasedEffect,
  shotsEffect,
} from './effect-words.js';
import { answered, type Both, hasChanged, type Patch, pairedEntries } from './patch.js';

/** A share of the chart's range. Sampling and converted units move a change of lead by less than this. */
const SHORTEST_LEAD = 1e-4;

function fightsDiffer({ arsenals: [before, after] }: Patch): boolean {
  return !sameValue({ ...before.fight, distance: 0 }, { ...after.fight, distance: 0 });
}

/** A change of sustained damage is reported only if no kill has changed, as after a longer reload. */
function weaponEffects(
  lab: PageLab,
  patch: Patch,
  [old, weapon]: Both<Entry<Weapon>>,
  enemies: readonly Both<Entry<Enemy>>[],
): PhrasedEffect[] {
  const [before, after] = patch.arsenals;
  const unit = unitsOf(after.project).length;
  const duels = enemies.map(([oldEnemy, enemy]) => ({
    parties: { weapon: weapon.name, enemy: enemy.name },
    ...answered(
      `${weapon.name} against ${enemy.name}`,
      lab.duelChange(old.input, oldEnemy.input, before.fight, weapon.input, enemy.input, after.fight),
    ),
  }));
  const ofKills = duels.flatMap(({ parties, shots, times, involvesChance, stretchesHaveTimes }) => [
    ...shots.map((change) => shotsEffect(parties, change, unit, stretchesHaveTimes)),
    ...times.map((change) =>
      figureEffect({ measure: involvesChance ? 'expectedTime' : 'time', ...parties, ...change }, unit),
    ),
  ]);
  const duel = ofKills.length === 0 ? duels.find(({ sustainedDps }) => sustainedDps.length > 0) : undefined;
  return (
    duel?.sustainedDps.map((change) =>
      figureEffect({ measure: 'sustainedDps', ...duel.parties, ...change }, unit),
    ) ?? ofKills
  );
}

/** Hiding a weapon changes nothing for a player, so one that either version hides is left out of both. */
function rivalsOf({ arsenals: [before, after], versions }: Patch): Both<Entry<Weapon>[]> {
  const isOut = (entry: Entry): boolean => entry.hidden || !isSettled(entry);
  const renamed = before.weapons.map((entry) => ({
    ...entry,
    name: versions.nameNow('weapons', entry.name),
  }));
  const unread = [before, after].flatMap(({ project }) =>
    project.sourceItems.filter(({ list, problem }) => problem && list === 'weapons'),
  );
  const out = new Set([...[...renamed, ...after.weapons].filter(isOut), ...unread].map(({ name }) => name));
  const kept = (entries: Arsenal['weapons']): Arsenal['weapons'] =>
    entries.filter(({ name }) => !out.has(name));
  return [kept(renamed), kept(after.weapons)];
}

type NamedLead = Omit<Lead, 'weapons'> & { names: string[] };

function changedLeads(enemy: string, [before, after]: Both<NamedLead[]>, range: number): LeadChange[] {
  const edges = [...new Set([...before, ...after].flatMap(({ from, to }) => [from, to]))].sort(
    (a, b) => a - b,
  );
  const changes: LeadChange[] = [];
  let isOpen = false;
  for (const [index, to] of edges.entries()) {
    const from = edges[index - 1] ?? to;
    if (to - from < SHORTEST_LEAD * range) continue;
    const [old = [], now = []] = [before, after].map((leads) => leads.find((lead) => lead.to >= to)?.names);
    const last = isOpen ? changes.at(-1) : undefined;
    isOpen = !sameValue(old, now);
    if (last && sameValue([last.before, last.after], [old, now]))
      Object.assign(last, { to, size: Math.sqrt((to - last.from) / range) });
    else if (isOpen)
      changes.push({ enemy, size: Math.sqrt((to - from) / range), from, to, before: old, after: now });
  }
  return changes;
}

function* leadSteps(
  lab: PageLab,
  patch: Patch,
  enemies: readonly Both<Entry<Enemy>>[],
): Generator<number, PhrasedEffect[]> {
  const [rivals, { arsenals }] = [rivalsOf(patch), patch];
  const byName = (entries: readonly Entry[]): object =>
    Object.fromEntries(entries.map(({ name, input }) => [name, input]));
  const isAllChanged = fightsDiffer(patch) || !sameValue(byName(rivals[0]), byName(rivals[1]));
  const changed = enemies.filter((pair) => isAllChanged || hasChanged(pair));
  // With one weapon there is no winner to compare, and newly added weapons in an empty project have displaced nobody.
  if (
    changed.length === 0 ||
    rivals.some(({ length }) => length === 0) ||
    rivals.every(({ length }) => length === 1)
  )
    return [];
  const range = Math.max(
    ...rivals.map(
      (weapons) =>
        answered('The weapons', lab.chartRange({ weapons: inputsOf(weapons) }, arsenals[1].fight)).range,
    ),
  );
  const leadsIn = (side: 0 | 1, enemy: Entry<Enemy>): NamedLead[] =>
    answered(
      enemy.name,
      lab.fastestByRange(
        { weapons: inputsOf(rivals[side]), chartRange: range },
        enemy.input,
        arsenals[side].fight,
      ),
    ).leads.map(({ from, to, weapons }) => ({
      from,
      to,
      names: weapons.map((place) => rivals[side][place]?.name ?? '').sort(),
    }));
  const effects: PhrasedEffect[] = [];
  for (const [old, enemy] of changed) {
    const changes = changedLeads(enemy.name, [leadsIn(0, old), leadsIn(1, enemy)], range);
    effects.push(...changes.map((change) => leadEffect(change, unitsOf(arsenals[1].project).length)));
    yield 0;
  }
  return effects;
}

export function* fightEffectSteps(lab: PageLab, patch: Patch): Generator<number, PhrasedEffect[]> {
  const enemies = pairedEntries(patch, 'enemies');
  const [changedEnemies, isAllChanged] = [enemies.filter(hasChanged), fightsDiffer(patch)];
  const effects: PhrasedEffect[][] = [];
  for (const weapon of pairedEntries(patch, 'weapons')) {
    effects.push(
      weaponEffects(lab, patch, weapon, isAllChanged || hasChanged(weapon) ? enemies : changedEnemies),
    );
    yield 0;
  }
  return [...effects.flat(), ...(yield* leadSteps(lab, patch, enemies))];
}
