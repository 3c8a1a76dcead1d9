// Format 2: v=2&p=<JSON, compressed by zlib with a preset dictionary, in base64url>&end=1
import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { deflate, Inflate } from 'pako';
import { ProjectFault } from './fault.js';
import { parseJson } from './json.js';
import { LINK_DICTIONARY } from './link-dictionary.js';

export const LINK_FORMAT = 2;
export const LONGEST_LINK = 400_000;
export const MOST_UNPACKED_BYTES = 4_000_000;

const dictionary = new TextEncoder().encode(LINK_DICTIONARY);

/** The fragment of a link, or nothing if the JSON is too large for one. */
export function packLink(json: string): string | undefined {
  const bytes = new TextEncoder().encode(json);
  if (bytes.length > MOST_UNPACKED_BYTES) return undefined;
  const fragment = `v=${LINK_FORMAT}&p=${toBase64url(deflate(bytes, { dictionary }))}&end=1`;
  return fragment.length > LONGEST_LINK ? undefined : fragment;
}

function refuse(reason: string): never {
  throw new ProjectFault([], reason);
}

const DAMAGED = 'It is damaged: some of its characters were changed or lost.';

/** Stops as soon as the limit is passed, so that a small link can't fill the memory. */
class LimitedInflate extends Inflate {
  #bytes = 0;

  override onData(chunk: Uint8Array<ArrayBuffer>): void {
    this.#bytes += chunk.length;
    if (this.#bytes > MOST_UNPACKED_BYTES)
      refuse(`It unpacks to more than the limit of ${MOST_UNPACKED_BYTES / 1e6} MB.`);
    super.onData(chunk);
  }
}

function bytesOf(base64: string): Uint8Array {
  try {
    return fromBase64url(base64);
  } catch {
    return refuse(DAMAGED);
  }
}

/** The data of a format 2 link. It throws a `ProjectFault`. zlib's checksum finds a changed character. */
export function unpackLink(fields: URLSearchParams): unknown {
  if (!fields.has('end')) refuse('It was cut short. Copy the whole link, up to “end=1”.');
  const inflate = new LimitedInflate({ dictionary });
  if (!inflate.push(bytesOf(fields.get('p') ?? ''), true)) refuse(DAMAGED);
  return parseJson(new TextDecoder().decode(inflate.result));
}
