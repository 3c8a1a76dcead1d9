import { dataOf } from '../project/data.js';
import { withNamedItems } from '../project/names.js';
import type { Project } from '../project/project.js';
import { writeProject } from '../project/write.js';

/** A file that has Windows line ends keeps them, or every line would show in the diff. */
export function projectText(project: Project, replaced: string | undefined): string {
  return writeProject(dataOf(withNamedItems(project))).replaceAll(
    '\n',
    replaced?.includes('\r\n') ? '\r\n' : '\n',
  );
}
