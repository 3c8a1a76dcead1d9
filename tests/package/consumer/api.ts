import { checkProject, type Given, type ImpactInput, load, type Rule } from 'hitlab';

const input: Given<ImpactInput> = { magnitude: 250, mass: 5 };
const hit = (await load()).impact(input);
export const answer: number | string = hit.ok ? hit.force : hit.error.message;

const rule: Rule = { at: 10, measure: 'time', min: 0.25 };
const check = checkProject(await load(), { hitlab: 1, rules: [rule] });
export const worst: number | undefined = check.ok ? check.results[0]?.value : undefined;
