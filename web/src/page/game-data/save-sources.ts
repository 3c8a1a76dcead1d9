// Save, for a project that reads the game's files.
import type { Lab } from '../../core/lab.js';
import { sameValue } from '../../core/row.js';
import type { Project } from '../../project/project.js';
import { idOf, type SourceItem } from '../../project/source.js';
import { fileValuesAt, withoutTuning } from '../../project/source-values.js';
import { type State, withProject } from '../../project/state.js';
import { rereadSources } from '../../sources/read.js';
import { listInWords } from '../../text/format.js';
import type { CurrentProject } from '../current-project.js';
import type { Connection } from './connection.js';
import { confirmSave, type SaveAnswer } from './save-dialog.js';
import { planSave, type SavePlan } from './save-plan.js';

/** Records in a state that the files now hold what was written, so that after an undo the older value counts as tuned. */
function withWritten({ project: saved, changes }: SavePlan): (state: State) => State {
  const written = new Map<string, string[]>();
  for (const { list, item, key } of changes.filter(({ cell }) => !cell))
    written.set(idOf(list, item), [...(written.get(idOf(list, item)) ?? []), key]);
  const updates = new Map<string, Pick<SourceItem, 'nameInFile' | 'values'>>();
  for (const list of new Set(changes.map((change) => change.list))) {
    const items = new Map(saved[list].map((item) => [item.name, item]));
    for (const { name, nameInFile } of saved.sourceItems.filter((each) => each.list === list)) {
      const keys = written.get(idOf(list, name)) ?? [];
      const values = fileValuesAt(
        items.get(name),
        keys.filter((key) => key !== 'name'),
      );
      if (keys.length > 0)
        updates.set(idOf(list, nameInFile), {
          nameInFile: keys.includes('name') ? name : nameInFile,
          values,
        });
    }
  }
  return (state) => {
    const sourceItems = state.project.sourceItems.map((each) => {
      const update = updates.get(idOf(each.list, each.nameInFile));
      return update ? { ...each, ...update, values: { ...each.values, ...update.values } } : each;
    });
    return { ...state, project: { ...state.project, sourceItems } };
  };
}

const outputOf = ({ files, projectFile }: SavePlan): unknown => [files, projectFile];

/** Asks first, unless only the project file changes. Returns what to tell the user. It throws a `ProjectFault`. */
export async function saveSources(
  lab: Lab,
  current: CurrentProject,
  connection: Connection,
  dialog: HTMLDialogElement,
): Promise<string> {
  const { open } = current;
  const { folder } = connection;
  const { serial } = open;
  const plan = (): Promise<SavePlan> =>
    planSave(lab, open.state.project, current.autosave.baseline, connection);
  let [agreed, fresh] = [undefined as SavePlan | undefined, await plan()];
  const { changes, warnings, projectFile } = fresh;
  const isRoutine =
    changes.length === 0 &&
    warnings.every(({ code }) => code === 'own-items') &&
    !projectFile?.changedOnDisk &&
    !projectFile?.isNew;
  let answer: SaveAnswer | undefined = { writesProjectFile: true };
  // The files may change again while the dialog is open, and then the user is asked again.
  while (!isRoutine && !(agreed && sameValue(outputOf(agreed), outputOf(fresh)))) {
    agreed = fresh;
    answer = await confirmSave(dialog, agreed, (path) => folder.writesInPlace(path));
    if (!answer || open.serial !== serial) return '';
    fresh = await plan();
  }

  const ofSources = Object.entries(fresh.files) as [string, Uint8Array][];
  const own = answer.writesProjectFile ? fresh.projectFile : undefined;
  const files = new Map([
    ...ofSources,
    ...(own ? [[own.path, new TextEncoder().encode(own.text)] as const] : []),
  ]);
  const downloaded = files.size > 0 ? await folder.write(files) : undefined;
  if (own) connection.projectText = own.text;
  if (open.serial !== serial) return '';

  open.impose(withWritten(fresh));
  const read = { ...fresh.read, contents: new Map([...fresh.read.contents, ...ofSources]) };
  const project: Project = rereadSources(lab, open.state.project, read).project;
  open.commit(withProject(open.state, project));
  if (own || !fresh.projectFile) current.savedToFile(connection.projectPath, withoutTuning(project));
  if (files.size === 0) return 'Everything is saved already.';
  return downloaded ? `Downloaded ${downloaded}.` : `Saved to ${listInWords([...files.keys()])}.`;
}
