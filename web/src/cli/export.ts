import { projectCode } from '../calculators/project-code.js';
import type { Lab } from '../core/lab.js';
import type { Language } from '../core/language.js';
import { faultText } from '../project/check.js';
import { caught, ProjectFault } from '../project/fault.js';
import { CommandError, EXIT, printDocument, printWarnings } from './output.js';
import { ProjectFile } from './project-file.js';

export function exportProjectCode(lab: Lab, given: string | undefined, language: Language): number {
  const file = ProjectFile.at(given);
  const { project, warnings } = file.read(lab);
  const code = caught(() => projectCode(lab, project, language));
  if (code instanceof ProjectFault) throw new CommandError(`${file.name}: ${faultText(code, project)}`);
  printWarnings([...warnings, ...code.warnings]);
  printDocument(code.source);
  return EXIT.done;
}
