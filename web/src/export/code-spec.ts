import type { Lab } from '../core/lab.js';
import type { Language } from '../core/language.js';
import type { Result } from '../core/result.js';
import type { Plan } from './plan.js';

/** What a calculator says of its exported code. */
export interface CodeSpec<Answer, Input = object> {
  /** The input that an answer on the page stands for. */
  inputOf(answer: Answer): Input;
  plan(lab: Lab, input: Input, language: Language): Result<Plan>;
}
