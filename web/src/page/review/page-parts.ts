import type { PageLab } from '../../core/lab.js';
import type { CalculatorTabs } from '../calculator-tabs.js';
import type { CurrentProject } from '../current-project.js';
import type { GameData } from '../game-data/game-data.js';
import type { Notices } from '../notices.js';

/** What the review needs of the page around it. */
export interface PageParts {
  lab: PageLab;
  current: CurrentProject;
  tabs: CalculatorTabs;
  notices: Notices;
  gameData: GameData;
}
