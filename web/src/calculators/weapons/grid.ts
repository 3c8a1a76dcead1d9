import { rowList, sameValue } from '../../core/row.js';
import { isRead } from '../../core/settings.js';
import { fromMetric } from '../../core/unit-conversion.js';
import { namesIn } from '../../project/edits.js';
import { NEEDED } from '../../project/source.js';
import { sourceItemOf } from '../../project/source-values.js';
import { chosenIndex, withChosen } from '../../project/state.js';
import { labelWithUnit } from '../../text/format.js';
import type { Workspace } from '../../ui/element/workspace.js';
import type { GridData } from '../../ui/grid/item-grid.js';
import type { WeaponsAnswer } from './answer.js';
import { cellOf } from './tables.js';
import { namedWeaponRows, type WeaponsValues } from './values.js';
import { measureOf } from './wording.js';

/** The numbers that the game's files hold, and those in which any weapon differs from the default. */
function keysInUse({ project, document }: Workspace<WeaponsValues, WeaponsAnswer>): string[] {
  const { values } = document;
  const usual = fromMetric(namedWeaponRows, {}, values);
  const ofFiles = new Set(
    project.state.project.sourceItems.flatMap(({ list, values: read }) =>
      list === 'weapons' ? Object.keys(read) : [],
    ),
  );
  const { drafts } = document;
  const isInUse = (key: string): boolean =>
    NEEDED.weapons.includes(key) ||
    ofFiles.has(key) ||
    drafts.some(({ address }) => address[0] === 'weapons' && address[2] === key) ||
    values.weapons.some(
      (weapon) =>
        isRead(Reflect.get(namedWeaponRows, key), weapon) &&
        Reflect.get(weapon, key) !== Reflect.get(usual, key),
    );
  return rowList(namedWeaponRows).flatMap(({ key, kind }) =>
    (kind === 'number' || kind === 'integer') && isInUse(key) ? key : [],
  );
}

export function weaponsGrid(
  workspace: Workspace<WeaponsValues, WeaponsAnswer>,
  answer: WeaponsAnswer,
): GridData {
  const { project, calculation } = workspace;
  const { state } = project;
  const measure = measureOf(answer);
  const column = answer.enemies.findIndex(({ index }) => index === answer.enemy.index);
  const figures = new Map(answer.contenders.map(({ index, cells }) => [index, cells[column]]));
  const result = {
    heading: labelWithUnit({ label: measure.title, unit: measure.unit }),
    format: measure.text,
    valueAt(index: number) {
      const figure = figures.get(index);
      return figure === undefined ? 'hidden' : cellOf(figure);
    },
  };
  return {
    label: 'weapons',
    names: namesIn(state.project, 'weapons'),
    chosen: chosenIndex(state, 'weapons'),
    choose: (index) =>
      void (
        calculation.field('weapon').locked || project.commit(withChosen(project.state, 'weapons', index))
      ),
    list: calculation.field('weapons'),
    keys: keysInUse(workspace),
    results: column < 0 ? [] : [result],
    asRead(index, key) {
      const item = state.project.weapons[index];
      const { values = {} } = (item && sourceItemOf(state.project, 'weapons', item.name)) ?? {};
      const value = Reflect.get(values, key) ?? undefined;
      return key in values && !sameValue(value, Reflect.get(item ?? {}, key)) ? { value } : undefined;
    },
  };
}
