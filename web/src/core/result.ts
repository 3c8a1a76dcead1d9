export interface LabError {
  code: 'invalid-input' | 'unreachable';
  /** The key of the input at fault, such as `mass` or `objects[2].size`. */
  field: string;
  message: string;
  /** The value of `field` at which the goal comes within reach. */
  limit?: number;
  /** A round value inside `limit` that gives a playable shot. */
  suggestion?: number;
}

export interface Failure {
  ok: false;
  error: LabError;
}

export type Success<Output> = { ok: true } & Output;
export type Result<Output> = Success<Output> | Failure;

export function invalidInput(field: string, message: string): Failure {
  return { ok: false, error: { code: 'invalid-input', field, message } };
}
