// The package's functions that check a project's rules and compare two projects.
import { type Lab, loadedLab } from '../core/lab.js';
import type { Success } from '../core/result.js';
import { contradictionIn, projectFrom } from '../project/check.js';
import type { ProjectData } from '../project/data.js';
import { caught, ProjectFault } from '../project/fault.js';
import type { Project } from '../project/project.js';
import { faultResult, type ProjectFailure } from '../project/read.js';
import { finished } from '../sheets/run.js';
import { checkedProject } from './check.js';
import { comparisonSteps } from './compare.js';
import type { ProjectCheck, ProjectComparison } from './results.js';

/** A project file's own data names its sources without holding their items, and would seem to have none. */
export function wholeProject(lab: Lab, data: ProjectData): Project | ProjectFault {
  return caught(() => {
    const project = projectFrom(data);
    if (project.sources.length > 0 && project.sourceItems.length === 0)
      throw new ProjectFault(
        ['sources'],
        'The items of the sources are missing. Pass the project that readProject gives.',
      );
    return contradictionIn(lab, project) ?? project;
  });
}

/** Gives each rule's worst case. A rule that names no item of the project, or can't be worked out, is a fault. */
export function checkProject(lab: Lab, project: ProjectData): Success<ProjectCheck> | ProjectFailure {
  const whole = wholeProject(lab, project);
  const check = whole instanceof ProjectFault ? whole : caught(() => checkedProject(loadedLab(), whole));
  return check instanceof ProjectFault ? faultResult(check, project) : { ok: true, ...check };
}

function faultIn(side: 'before' | 'after', fault: ProjectFault, data: ProjectData): ProjectFailure {
  const { error } = faultResult(fault, data);
  const [field, message] = [
    error.field === 'project' ? side : `${side}.${error.field}`,
    `In the project ${side}: ${error.message}`,
  ];
  return { ok: false, error: { ...error, field, message } };
}

/** Gives the inputs that differ, what a player will notice, and both as Markdown. */
export function compareProjects(
  lab: Lab,
  before: ProjectData,
  after: ProjectData,
): Success<ProjectComparison> | ProjectFailure {
  const [old, now] = [wholeProject(lab, before), wholeProject(lab, after)];
  if (old instanceof ProjectFault) return faultIn('before', old, before);
  if (now instanceof ProjectFault) return faultIn('after', now, after);
  const comparison = caught(() => finished(comparisonSteps(loadedLab(), old, now)));
  return comparison instanceof ProjectFault ? faultResult(comparison, after) : { ok: true, ...comparison };
}
