import type { Lab } from '../core/lab.js';
import { faultText } from '../project/check.js';
import { caught, ProjectFault } from '../project/fault.js';
import { LINK_FORMAT, LONGEST_LINK, packLink, unpackLink } from '../project/packed-link.js';
import { accept, type Parsed, refuse } from '../text/parsed.js';
import { type AnyDescriptor, fromFormat1 } from './migrate-format-1.js';
import { projectJson, type Snapshot, snapshotFrom, type Tabs, viewData } from './snapshot.js';

export type ReadLink = Parsed<Snapshot & { problems: string[] }>;

/** The fragment of a link to a project and its view, or nothing if the project is too large for one. */
export function writeLink(snapshot: Snapshot): string | undefined {
  return packLink(
    `{"project":${projectJson(snapshot.state.project)},"view":${JSON.stringify(viewData(snapshot))}}`,
  );
}

/** A format 2 link opens whole or not at all. Of a damaged format 1 link, `problems` lists the parts that were lost. */
export function readLink(lab: Lab, fragment: string, tabs: Tabs<AnyDescriptor>): ReadLink {
  if (fragment.length > LONGEST_LINK)
    return refuse(`It is longer than the limit of ${LONGEST_LINK} characters.`);
  const fields = new URLSearchParams(fragment);
  const format = /^\d{1,6}$/.test(fields.get('v') ?? '') ? Number(fields.get('v')) : 1;
  if (format > LINK_FORMAT)
    return refuse(
      `It is from a newer Hitlab (format ${format}), and this one reads up to format ${LINK_FORMAT}.`,
    );
  if (format < LINK_FORMAT && !fields.has('p')) return accept(fromFormat1(lab, fragment, tabs));
  let data: unknown;
  const snapshot = caught(() => {
    data = unpackLink(fields);
    return snapshotFrom(data, tabs);
  });
  return snapshot instanceof ProjectFault
    ? refuse(faultText(snapshot, Reflect.get(Object(data), 'project')))
    : accept({ ...snapshot, problems: [] });
}
