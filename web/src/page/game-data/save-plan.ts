// Works out what Save would write, from the files as they are on disk now.
import { ensureString } from 'ensure-string';
import type { Lab } from '../../core/lab.js';
import { sameValue } from '../../core/row.js';
import type { Warning } from '../../core/types.js';
import { dataOf, type ProjectData } from '../../project/data.js';
import type { Project } from '../../project/project.js';
import { openProjectFile } from '../../project/read.js';
import { idOf } from '../../project/source.js';
import { writeProject } from '../../project/write.js';
import { noticeOf } from '../../sheets/notices.js';
import { readSources, rereadSources } from '../../sources/read.js';
import type { GameFiles } from '../../sources/records.js';
import type { WrittenSources } from '../../sources/results.js';
import { writtenSources } from '../../sources/write.js';
import { quoteName } from '../../text/parsed.js';
import { projectText } from '../project-text.js';
import type { Connection } from './connection.js';

export interface SavePlan extends WrittenSources {
  /** With the tuned values, and all others as they are on disk now. */
  project: Project;
  read: GameFiles;
  /** Absent if the project file is up to date. */
  projectFile?: { path: string; text: string; isNew: boolean; changedOnDisk: boolean } | undefined;
}

/** The items whose values on disk are no longer those that were read. */
function changedItems(before: Project, after: Project): Warning[] {
  const old = new Map(before.sourceItems.map((each) => [idOf(each.list, each.nameInFile), each.values]));
  // A change of engine rounds the values that were read to six digits.
  const isNear = (a: unknown, b: unknown): boolean =>
    typeof a === 'number' && typeof b === 'number' ? Math.abs(a - b) <= 1e-5 * Math.abs(a) : sameValue(a, b);
  const names = after.sourceItems.flatMap(({ list, name, nameInFile, values }) => {
    const was = old.get(idOf(list, nameInFile));
    return was && Object.keys(values).every((key) => !(key in was) || isNear(was[key], values[key]))
      ? []
      : quoteName(name);
  });
  return noticeOf(
    'changed-on-disk',
    names,
    (list) =>
      `The game’s files have changed since they were read, for ${list}. Saving keeps those changes, except for the values that are listed here, which replace them.`,
  );
}

/** `baseline` is the project as it was last opened or saved. It throws a `ProjectFault`. */
export async function planSave(
  lab: Lab,
  current: Project,
  baseline: ProjectData,
  connection: Connection,
): Promise<SavePlan> {
  const { folder, libraries, projectPath, projectText: lastText } = connection;
  const read = { contents: await folder.readFor(current.sources, libraries), libraries };
  const { project, warnings } = rereadSources(lab, current, read);
  const written = writtenSources(project, read);

  const isOnDisk = folder.handleAt(projectPath) !== undefined || lastText === undefined;
  const file = isOnDisk ? await folder.fileAt(projectPath) : undefined;
  const onDisk = file ? ensureString(await file.arrayBuffer()) : isOnDisk ? undefined : lastText;
  const opened =
    onDisk === undefined ? undefined : openProjectFile(onDisk, (data) => readSources(lab, data, read));
  // What the file means is compared, so that one that was laid out by hand is left alone until something in it changes.
  const meaning = opened?.ok ? writeProject(dataOf(opened.project)) : undefined;
  const changedOnDisk = onDisk !== undefined && onDisk !== lastText && meaning !== writeProject(baseline);
  const wanted = writeProject(dataOf(project));
  const isCurrent =
    meaning === wanted || (changedOnDisk && wanted === writeProject(baseline) && lastText !== undefined);
  return {
    ...written,
    warnings: [
      ...changedItems(current, project),
      ...warnings.filter(({ code }) => code === 'items-gone'),
      ...written.warnings,
    ],
    project,
    read,
    projectFile: isCurrent
      ? undefined
      : { path: projectPath, text: projectText(project, onDisk), isNew: onDisk === undefined, changedOnDisk },
  };
}
