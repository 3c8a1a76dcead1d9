import type { Lab } from '../core/lab.js';
import type { Language } from '../core/language.js';
import type { Result } from '../core/result.js';
import type { Plan, Wants } from './plan.js';

export type Planner<Input = object> = (
  lab: Lab,
  input: Input,
  language: Language,
  wants: Wants,
) => Result<Plan>;

/** What a calculator says of its exported code. */
export interface CodeSpec<Answer, Input = object> {
  /** The input that an answer on the page stands for. */
  inputOf(answer: Answer): Input;
  plan(...args: Parameters<Planner<Input>>): Result<Plan>;
  /** The fewest functions that reproduce the answer. It may name some that the input hasn't got. */
  needed?(answer: Answer): string[];
  /** The input of a whole grenade, where the answer is one. */
  grenade?: { inputOf(answer: Answer): object | undefined; plan(...args: Parameters<Planner>): Result<Plan> };
}
