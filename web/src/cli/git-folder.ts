import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { FileFault } from '../project/fault.js';
import { quoteName } from '../text/parsed.js';
import type { Folder } from './folder.js';
import { CommandError } from './output.js';

const LARGEST_OUTPUT_BYTES = 500_000_000;
const LINK_MODE = '120000';
const LFS_POINTER = 'version https://git-lfs';

interface Blob {
  mode: string;
  id: string;
  size: number;
}

/** No shell reads the arguments. `failure` explains an exit without a message. */
function git(cwd: string, args: readonly string[], { input = '', failure = 'git failed.' } = {}): Buffer {
  const { error, status, stdout, stderr } = spawnSync('git', args, {
    cwd,
    input,
    maxBuffer: LARGEST_OUTPUT_BYTES,
  });
  if (status === 0) return stdout;
  if (status === null) throw new CommandError(`--since needs git, which could not be run: ${error?.message}`);
  const [reason] = stderr.toString().split('\n');
  throw new CommandError(reason ? `git says, in ${cwd}: ${reason}` : failure);
}

/** A folder of a git repository as one commit holds it. The working tree is left alone. */
export class GitFolder implements Folder {
  readonly #blobs = new Map<string, Blob>();

  constructor(
    private readonly root: string,
    private readonly revision: string,
  ) {
    const failure = `git knows no revision ${quoteName(revision)}. In a shallow clone, fetch it first.`;
    // Git would take it for an option.
    if (revision.startsWith('-')) throw new CommandError(failure);
    const commit = git(root, ['rev-parse', '--verify', '--quiet', `${revision}^{commit}`], { failure })
      .toString()
      .trim();
    if (!/^[\da-f]+$/.test(commit)) throw new CommandError(failure);
    for (const entry of git(root, ['ls-tree', '-r', '-l', '-z', commit]).toString().split('\0')) {
      const [, mode = '', id = '', size, file] = /^(\d+) blob (\w+) +(\d+)\t(.+)$/s.exec(entry) ?? [];
      if (file !== undefined) this.#blobs.set(file, { mode, id, size: Number(size) });
    }
  }

  has(file: string): boolean {
    return this.#blobs.has(file);
  }

  nameOf(file: string): string {
    return `${this.revision}:${path.join(this.root, file)}`;
  }

  list(): string[] {
    return [...this.#blobs.keys()];
  }

  sizeOf(file: string): number {
    return this.#blobs.get(file)?.size ?? 0;
  }

  /** One run of git gives them all, each as a line about it, its bytes and a line end. */
  read(files: readonly string[]): Map<string, Uint8Array> {
    const link = files.find((file) => this.#blobs.get(file)?.mode === LINK_MODE);
    if (link !== undefined)
      throw new FileFault(link, 'It is a link at this revision, and links in git are not followed.');
    const input = files.map((file) => `${this.#blobs.get(file)?.id}\n`).join('');
    const output = git(this.root, ['cat-file', '--batch'], { input });
    let end = -1;
    return new Map(
      files.map((file) => {
        const start = output.indexOf('\n', end + 1) + 1;
        end = start + this.sizeOf(file);
        return [file, this.#withoutPointer(file, output.subarray(start, end))];
      }),
    );
  }

  /** Git LFS commits a pointer in a file's place, and its filter gives the content. */
  #withoutPointer(file: string, bytes: Buffer): Buffer {
    if (bytes.toString('latin1', 0, LFS_POINTER.length) !== LFS_POINTER) return bytes;
    return git(this.root, ['cat-file', '--filters', `--path=${file}`, this.#blobs.get(file)?.id ?? '']);
  }
}
