import { existsSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { EngineKey } from '../core/engines.js';
import type { Lab } from '../core/lab.js';
import { faultText } from '../project/check.js';
import type { ProjectData } from '../project/data.js';
import { caught, FileFault, ProjectFault } from '../project/fault.js';
import { emptyProject, PROJECT_FORMAT } from '../project/project.js';
import { writeProject } from '../project/write.js';
import { formatProblem } from '../sources/data-file.js';
import { discover, engineOfFiles, type Finding, isLikely, pathsToSearch } from '../sources/discovery.js';
import { SourceDraft } from '../sources/draft.js';
import { libraries } from '../sources/libraries.js';
import { matchingPaths, PROJECT_FILE } from '../sources/paths.js';
import { readSources } from '../sources/read.js';
import { DiskFolder, filesFor, isInside, pathsMatching, readFiles } from './folder.js';
import { initReport } from './init-report.js';
import { CommandError, EXIT, printLines } from './output.js';

/** The files that one argument names: a file, all in a folder, or the matches of a pattern that no shell has expanded. */
function filesNamedBy(folder: DiskFolder, given: string): string[] {
  if (!isInside(path.resolve(), path.resolve(given)))
    throw new CommandError(
      `${given} is outside this folder. Run the command in a folder that holds all of the game’s data.`,
    );
  const relative = path.relative('.', given).replaceAll(path.sep, '/');
  const stats = statSync(given, { throwIfNoEntry: false });
  if (stats?.isDirectory()) return folder.list(relative && `${relative}/`, true);
  const problem = stats && formatProblem(relative);
  if (problem) throw new FileFault(relative, problem);
  const files = pathsMatching(folder, relative);
  if (files.length === 0) throw new CommandError(`${given}: There is no such file.`);
  return files;
}

/** A pattern would also read the files beside the given ones, so it is kept only if there are none. */
function withinGiven(folder: DiskFolder, given: ReadonlySet<string>, finding: Finding): Finding[] {
  const isExact = pathsMatching(folder, finding.files).every((file) => given.has(file));
  return isExact
    ? [finding]
    : matchingPaths(finding.files, given, libraries).map((files) => ({ ...finding, files }));
}

function draftsFor(
  folder: DiskFolder,
  given: ReadonlySet<string>,
): { drafts: SourceDraft[]; faults: FileFault[] } {
  const searched = pathsToSearch(given).flatMap((file) => [...readFiles(folder, [file])]);
  const { findings, faults } = discover({ contents: new Map(searched), libraries });
  const likely = findings.some(isLikely) ? findings.filter(isLikely) : findings.slice(0, 1);
  if (likely.length === 0)
    throw faults[0] ?? new CommandError('None of these is a data file that Hitlab reads.');
  const drafts = likely
    .flatMap((finding) => withinGiven(folder, given, finding))
    .map((finding) => new SourceDraft(finding));
  for (const draft of drafts) draft.survey(filesFor(folder, [draft.location]), true);
  return { drafts, faults };
}

function writeProposal(lab: Lab, given: readonly string[], chosenEngine: EngineKey | undefined): string[] {
  const folder = new DiskFolder('.');
  const named = given.map((argument) => ({ argument, files: filesNamedBy(folder, argument) }));
  const files = new Set(named.flatMap((each) => each.files));
  const { drafts, faults } = draftsFor(folder, files);
  const known = chosenEngine ?? drafts.map(({ location }) => engineOfFiles(location.files)).find(Boolean);
  const engine = known ?? emptyProject().engine;
  const sources = drafts.map((draft) => draft.source({ engine }));
  const data: ProjectData = { hitlab: PROJECT_FORMAT, engine, sources };
  const read = caught(() => readSources(lab, data, filesFor(folder, sources)));
  writeFileSync(PROJECT_FILE, writeProject(data), { flag: 'wx' });
  const covered = new Set(sources.flatMap((source) => matchingPaths(source.files, files, libraries)));
  const unused = named
    .filter((each) => each.files.every((file) => !covered.has(file)))
    .map(({ argument }) => argument);
  return initReport({ drafts, read, faults, unused, engine, isEngineChosen: chosenEngine !== undefined });
}

export function init(lab: Lab, given: readonly string[], engine: EngineKey | undefined): number {
  if (existsSync(PROJECT_FILE))
    throw new CommandError(`${PROJECT_FILE} is here already, and init overwrites nothing.`);
  const report = caught(() => writeProposal(lab, given, engine));
  if (report instanceof ProjectFault) throw new CommandError(faultText(report, undefined));
  printLines(report);
  return EXIT.done;
}
