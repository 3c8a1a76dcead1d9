export {
  type CalculatorName,
  exportCode,
  exportGrenade,
  exportProject,
  runSheet,
  type Sheet,
  type SheetOptions,
  type SheetRow,
} from './calculators/api.js';
export {
  type FlightLog,
  type FlightLogOptions,
  readFlightLog,
} from './calculators/projectile/miss/read-flight-log.js';
export type { AimBatch, ExplosionBatch } from './core/batch.js';
export type { EngineProfile } from './core/engine-profile.js';
export type { Given } from './core/given.js';
export { type Lab, load } from './core/lab.js';
export type { Language } from './core/language.js';
export type { Parameter } from './core/parameter.js';
export type { Failure, LabError, Result, Success } from './core/result.js';
export type * from './core/types.js';
export type { CodeOptions } from './export/source.js';
export type { ItemData, ProjectData, ReadProjectData } from './project/data.js';
export type { ProjectError } from './project/read.js';
export type { Rule } from './project/rule.js';
export type { Source } from './project/source.js';
export { writeProject } from './project/write.js';
export { checkProject, compareProjects } from './review/api.js';
export type { Change, Effect, RuleResult } from './review/results.js';
export type { ColumnChoice } from './sheets/columns.js';
export type { SheetSource } from './sheets/decode.js';
export { readWorkbook, type Workbook } from './sheets/workbook.js';
export { type ProjectOptions, readProject, writeSources } from './sources/api.js';
export type { SourceChange } from './sources/results.js';
