import type { Lab } from '../../core/lab.js';
import { kindOf, type ListKey, type Project } from '../../project/project.js';
import { sourcedListOf } from '../../project/source.js';
import { type State, stateOf, withChosen } from '../../project/state.js';
import { listInWords } from '../../text/format.js';
import { accept, type Parsed, quote, refuse } from '../../text/parsed.js';
import { fetchProject } from './project-source.js';

const LONGEST_QUOTE = 80;

/** What an element's `src` and `item` attributes ask for. */
export class EmbeddedFile {
  src = '';
  item = '';
  /** The user's own choice, where `item` leaves it open. */
  chosen = 0;
  #request?: { src: string; outcome?: Parsed<Project> };

  constructor(private readonly onLoad: () => void) {}

  /** The file, with the wanted item chosen. It gives undefined while it is still on its way. */
  stateFor(lab: Lab, tab: string, list: ListKey): Parsed<State> | undefined {
    const { src, item } = this;
    if (this.#request?.src !== src) this.#fetch(lab);
    const outcome = this.#request?.outcome;
    if (!outcome) return undefined;
    const file = quote(src, LONGEST_QUOTE);
    if (!outcome.ok) return refuse(`The project ${file} could not be read. ${outcome.reason}`);
    const sourced = sourcedListOf(outcome.value.sources, list);
    if (sourced)
      return refuse(
        `The project ${file} reads its ${sourced} from the game’s files, which an element can’t open. Embed today’s values instead.`,
      );
    const names = outcome.value[list].map(({ name }) => name);
    if (names.length === 0) return refuse(`The project ${file} has no ${list}.`);
    const index = item ? names.indexOf(item) : Math.min(this.chosen, names.length - 1);
    return index < 0
      ? refuse(
          `The project ${file} has no ${kindOf(list).noun} called ${quote(item, LONGEST_QUOTE)}. It has ${listInWords(names)}.`,
        )
      : accept(withChosen(stateOf(outcome.value, tab), list, index));
  }

  #fetch(lab: Lab): void {
    const request: { src: string; outcome?: Parsed<Project> } = { src: this.src };
    this.#request = request;
    this.chosen = 0;
    void fetchProject(lab, request.src).then((outcome) => {
      request.outcome = outcome;
      if (request === this.#request) this.onLoad();
    });
  }
}
