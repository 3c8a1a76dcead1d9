import type { PageLab } from '../core/lab.js';
import { LARGEST_PROJECT_BYTES, type ReadProject, TOO_LARGE } from '../project/read.js';
import { comparisonSteps, type Note } from '../review/compare.js';
import { finished } from '../sheets/run.js';
import { GitFolder } from './git-folder.js';
import { CommandError, EXIT, printDocument, printJson, printWarnings } from './output.js';
import { ProjectFile } from './project-file.js';

const NEW_PROJECT: Note = {
  code: 'new-project',
  phrase: () => 'The earlier revision has no project file, so its data files are read with the present one.',
};

function printComparison(
  lab: PageLab,
  before: ReadProject,
  file: ProjectFile,
  after: ReadProject,
  asJson: boolean,
  notes: Note[] = [],
): number {
  printWarnings(after.warnings);
  const comparison = file.blaming(() => finished(comparisonSteps(lab, before.project, after.project, notes)));
  if (asJson) printJson({ ok: true, ...comparison, warnings: [...after.warnings, ...comparison.warnings] });
  else printDocument(comparison.markdown);
  return EXIT.done;
}

export function diffFiles(lab: PageLab, before: string, after: string, asJson: boolean): number {
  const [earlier, later] = [ProjectFile.at(before), ProjectFile.at(after)];
  return printComparison(lab, earlier.read(lab), later, later.read(lab), asJson);
}

/** The change that first adds the project file can still be compared, through the game's files that it reads. */
export function diffSince(
  lab: PageLab,
  given: string | undefined,
  revision: string,
  asJson: boolean,
): number {
  const later = ProjectFile.at(given);
  const after = later.read(lab);
  const folder = new GitFolder(later.folder.root, revision);
  const { file } = later;
  const isNew = !folder.has(file);
  if (isNew && after.project.sources.length === 0)
    throw new CommandError(`${folder.nameOf(file)}: There is no such file at this revision.`);
  if (folder.sizeOf(file) > LARGEST_PROJECT_BYTES)
    throw new CommandError(`${folder.nameOf(file)}: ${TOO_LARGE}`);
  const committed = isNew ? undefined : later.blaming(() => folder.read([file]).get(file));
  const before = new ProjectFile(folder, file, committed ?? later.bytes).read(lab);
  return printComparison(lab, before, later, after, asJson, isNew ? [NEW_PROJECT] : []);
}
