import { packedWasm } from '#generated/hitlab-binary.js';
import createModule, { type MainModule } from '#generated/hitlab-wasm.js';

function fromBase64(encoded: string): Uint8Array<ArrayBuffer> {
  const native = (Uint8Array as { fromBase64?(text: string): Uint8Array<ArrayBuffer> }).fromBase64;
  if (native) return native(encoded);
  const text = atob(encoded);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** Base64 hides most of a binary's patterns from a server's gzip, so the WASM is compressed before it is encoded. */
async function unpack(): Promise<ArrayBuffer> {
  const bytes = fromBase64(packedWasm);
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
}

let started: MainModule | undefined;

export async function startModule(): Promise<MainModule> {
  if (typeof WebAssembly !== 'object') throw new Error('WebAssembly is not available.');
  // Given a way to name the file, the loader doesn't look for its own address; given the bytes, it fetches nothing.
  started = await createModule({ wasmBinary: await unpack(), locateFile: String });
  return started;
}

/** For code that only runs once a lab has loaded. */
export function startedModule(): MainModule {
  if (!started) throw new Error('WebAssembly has not started yet.');
  return started;
}
