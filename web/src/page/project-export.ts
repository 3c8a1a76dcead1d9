// The File menu's "Export code": the whole project as one file, in the language that the user picks.
import { projectCode } from '../calculators/project-code.js';
import type { Lab } from '../core/lab.js';
import { LANGUAGES } from '../core/language.js';
import { faultText } from '../project/check.js';
import { caught, ProjectFault } from '../project/fault.js';
import type { OpenProject } from '../project/open-project.js';
import { download, fileName } from '../ui/download.js';
import type { CalculatorTabs } from './calculator-tabs.js';
import type { Notices } from './notices.js';

const MOST_WARNINGS = 10;

export function offerProjectCode(lab: Lab, open: OpenProject, tabs: CalculatorTabs, notices: Notices): void {
  const save = ({ key, extension }: (typeof LANGUAGES)[number]): void => {
    if (!tabs.mayExport('The code') || !tabs.isFreeOfContradictions()) return;
    const { project } = open.state;
    const code = caught(() => projectCode(lab, project, key));
    if (code instanceof ProjectFault) {
      notices.show('file', { text: `Nothing was exported. ${faultText(code, project)}` });
      return;
    }
    const name = fileName('arsenal', extension);
    download(name, new Blob([code.source]));
    const details = code.warnings.slice(0, MOST_WARNINGS).map(({ message }) => message);
    if (code.warnings.length > MOST_WARNINGS)
      details.push(`There are ${code.warnings.length} warnings in all.`);
    notices.show('file', { text: `Exported ${name}.${tabs.leftOut('file')}`, details });
  };
  notices.show('file', {
    text: 'Export every weapon, blast, projectile and impact as one file of code, in:',
    actions: LANGUAGES.map((language) => ({ label: language.label, run: () => save(language) })),
  });
}
