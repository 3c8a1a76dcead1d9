import type { PageLab } from '../core/lab.js';
import { checkedProject } from '../review/check.js';
import type { RuleResult } from '../review/results.js';
import { counted } from '../text/format.js';
import { EXIT, printJson, printLines, printWarnings } from './output.js';
import { ProjectFile } from './project-file.js';

/** No line starts with a name, which a CI runner could take for a command. */
function brokenLines({ rule, ruleText, worstText }: RuleResult): string[] {
  return [
    `Broken: ${ruleText}`,
    ...(rule.name ? [`  Name: ${rule.name}`] : []),
    `  Worst case: ${worstText}`,
    '',
  ];
}

function summaryOf(rules: number, broken: number): string {
  if (rules === 0) return 'The project has no rules, so nothing was checked.';
  if (broken > 0) return `${broken} of ${counted(rules, 'rule')} ${broken === 1 ? 'is' : 'are'} broken.`;
  return rules === 1 ? 'The rule holds.' : `All ${rules} rules hold.`;
}

export function check(lab: PageLab, given: string | undefined, asJson: boolean): number {
  const file = ProjectFile.at(given);
  const read = file.read(lab);
  printWarnings(read.warnings);
  const { holds, results, warnings } = file.blaming(() => checkedProject(lab, read.project));
  printWarnings(warnings);
  const broken = results.filter((result) => !result.holds);
  if (asJson) printJson({ ok: true, holds, results, warnings: [...read.warnings, ...warnings] });
  else printLines([...broken.flatMap(brokenLines), summaryOf(results.length, broken.length)]);
  return holds ? EXIT.done : EXIT.broken;
}
