import type { PageLab } from '../../core/lab.js';
import type { CurrentProject } from '../current-project.js';
import type { GameData } from '../game-data/game-data.js';
import type { Notices } from '../notices.js';
import type { TabsOnShow } from '../tabs-on-show.js';

/** What the review needs of the page around it. */
export interface PageParts {
  lab: PageLab;
  current: CurrentProject;
  tabs: TabsOnShow;
  notices: Notices;
  gameData: GameData;
}
