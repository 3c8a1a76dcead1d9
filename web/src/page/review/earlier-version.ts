import { CALCULATORS } from '../../calculators/registry.js';
import { readLink } from '../../document/link.js';
import { ProjectFault } from '../../project/fault.js';
import type { Project } from '../../project/project.js';
import type { Source } from '../../project/source.js';
import { baseName, matchingPaths } from '../../sources/paths.js';
import { listInWords } from '../../text/format.js';
import { reportingFaults } from '../file-faults.js';
import type { GameFolder } from '../game-data/game-folder.js';
import { projectPathIn } from '../game-data/pickers.js';
import { projectFileIn, projectOf, sourceFilesIn } from '../project-in-folder.js';
import { projectText } from '../project-text.js';
import type { PageParts } from './page-parts.js';

const patternsOf = (sources: readonly Source[]): string => listInWords(sources.map(({ files }) => files));

/** The version that the project is compared with: as it was last opened or saved, unless a user has chosen another. */
export class EarlierVersion {
  #chosen?: { project: Project; label: string; serial: number } | undefined;

  constructor(
    private readonly page: PageParts,
    private readonly onChange: () => void,
  ) {}

  get project(): Project {
    return this.#other?.project ?? this.page.current.autosave.earlier;
  }

  /** It follows "Compared with". */
  get label(): string {
    const { file } = this.page.current.autosave;
    return (
      this.#other?.label ?? (file ? `${file} as it was last opened or saved` : 'the project as it was opened')
    );
  }

  get isChosen(): boolean {
    return this.#other !== undefined;
  }

  reset(): void {
    this.#chosen = undefined;
    this.onChange();
  }

  /** Returns why the link can't be used, if it can't. */
  chooseLink(address: string): string | undefined {
    const fragment = address.trim().slice(address.trim().indexOf('#') + 1);
    if (!new URLSearchParams(fragment).has('v'))
      return 'This link holds no project. Use one that Copy link gave.';
    const link = readLink(this.page.lab, fragment, CALCULATORS);
    const problem = link.ok ? link.value.problems[0] : link.reason;
    if (link.ok && !problem)
      this.#choose(link.value.state.project, 'the link', this.page.current.open.serial);
    return problem && `This link can’t be read. ${problem}`;
  }

  chooseFiles(pick: () => Promise<GameFolder>): Promise<void> {
    const { serial } = this.page.current.open;
    return reportingFaults(
      this.page.notices,
      'Nothing new is compared, and the open project is unchanged.',
      async () => {
        const picked = await pick();
        const path = await projectPathIn(picked);
        const project =
          path === undefined
            ? await this.#withData(picked)
            : await this.#projectAt(await picked.around(path), baseName(path));
        const names = picked.isLoose ? listInWords(picked.paths.map(baseName)) : 'the chosen folder';
        this.#choose(project, names, serial);
      },
    );
  }

  get #other(): { project: Project; label: string } | undefined {
    return this.#chosen?.serial === this.page.current.open.serial ? this.#chosen : undefined;
  }

  #choose(project: Project, label: string, serial: number): void {
    this.#chosen = { project, label, serial };
    this.onChange();
  }

  async #projectAt(folder: GameFolder, name: string): Promise<Project> {
    const bytes = await (await projectFileIn(folder, name)).arrayBuffer();
    const files = await sourceFilesIn(folder, bytes);
    if (folder.isLoose && files.absent.length > 0)
      throw new ProjectFault(
        [],
        `${name} reads ${patternsOf(files.absent)}. Choose its folder, or those files together with it.`,
      );
    return projectOf(this.page.lab, bytes, files).project;
  }

  /** Without a project file, the chosen files take the place of the game's own, such as last week's weapons.csv. */
  async #withData(picked: GameFolder): Promise<Project> {
    const { lab, current, gameData } = this.page;
    const { project } = current.open.state;
    const text = projectText(project, undefined);
    const { contents, libraries } = await sourceFilesIn(picked, text);
    if (contents.size === 0) {
      const wanted =
        project.sources.length > 0 ? `, and no file with the name of ${patternsOf(project.sources)}` : '';
      throw new ProjectFault([], `There is no Hitlab project among these files${wanted}.`);
    }
    const present = picked.isLoose
      ? await gameData.connection?.folder.readFor(project.sources, libraries)
      : undefined;
    const all = new Map([...(present ?? []), ...contents]);
    const absent = project.sources.filter(
      ({ files }) => matchingPaths(files, all.keys(), libraries).length === 0,
    );
    if (absent.length > 0)
      throw new ProjectFault(
        [],
        `The project also reads ${patternsOf(absent)}. Choose all of its files together.`,
      );
    return projectOf(lab, text, { contents: all, libraries }).project;
  }
}
