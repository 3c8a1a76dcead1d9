import type { Lab } from '../../core/lab.js';
import { checkReferences, contradictionIn, unlinkedProjectFrom } from '../../project/check.js';
import type { Project } from '../../project/project.js';
import { LARGEST_PROJECT_BYTES, openProjectFile, TOO_LARGE } from '../../project/read.js';
import { sourcedLists } from '../../project/source.js';
import { accept, type Parsed, refuse } from '../../text/parsed.js';

/** The download stops at the limit, since a server need not say how long a file is. */
async function limitedBytes({ body }: Response): Promise<Parsed<ArrayBuffer>> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > LARGEST_PROJECT_BYTES) controller.terminate();
      else controller.enqueue(chunk);
    },
  });
  const bytes = await new Response(body?.pipeThrough(limit)).arrayBuffer();
  return size > LARGEST_PROJECT_BYTES ? refuse(TOO_LARGE) : accept(bytes);
}

async function download(src: string): Promise<Parsed<ArrayBuffer>> {
  try {
    // The browser asks the server whether its copy is current, so that a design doc never shows last week's numbers.
    const response = await fetch(src, { cache: 'no-cache' });
    return response.ok ? await limitedBytes(response) : refuse(`The server answered ${response.status}.`);
  } catch {
    return refuse(
      location.protocol === 'file:'
        ? 'A page that is opened from disk can’t read other files. Serve it over HTTP.'
        : 'The request failed. A file on another site must allow this one by CORS, and a content security policy must allow it in connect-src.',
    );
  }
}

/** An element reads no sources. The entries of a list that has one are incomplete, so that list is left empty. */
function withoutSourcedLists(lab: Lab, data: unknown): Project {
  const whole = unlinkedProjectFrom(data);
  const lists = sourcedLists(whole.sources);
  const project = { ...whole, ...Object.fromEntries(lists.map((list) => [list, []])) };
  if (!lists.includes('blasts')) checkReferences(project);
  const fault = contradictionIn(lab, project);
  if (fault) throw fault;
  return project;
}

/** Elements that ask for one file at the same time share the request. */
const underway = new Map<string, Promise<Parsed<Project>>>();

/** The project at an element's `src`. This is the only request that an element makes. */
export function fetchProject(lab: Lab, src: string): Promise<Parsed<Project>> {
  const key = `${document.baseURI} ${src}`;
  const request =
    underway.get(key) ??
    download(src).then((bytes) => {
      underway.delete(key);
      if (!bytes.ok) return bytes;
      const read = openProjectFile(bytes.value, (data) => ({
        project: withoutSourcedLists(lab, data),
        warnings: [],
      }));
      return read.ok ? accept(read.project) : refuse(read.error.message);
    });
  underway.set(key, request);
  return request;
}
