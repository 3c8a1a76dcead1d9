import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { distDir, rootDir } from '../../tools/lib/paths.mjs';

const { HITLAB_BASELINE } = process.env;

const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain',
};

const filesIn = (dir, prefix) =>
  readdirSync(dir)
    .filter((name) => path.extname(name) in TYPES)
    .map((name) => [prefix + name, gzipSync(readFileSync(path.join(dir, name)))]);

/**
 * Serves dist/ gzipped, as a static host does, with this folder under /bench/ and an empty /blank.html.
 * The build in `HITLAB_BASELINE` is under /baseline/. Files are read once, so a build during the run changes nothing.
 */
export async function hostSite() {
  const files = new Map([
    ...filesIn(distDir, '/'),
    ...(HITLAB_BASELINE ? filesIn(path.resolve(HITLAB_BASELINE, 'dist'), '/baseline/') : []),
    ...filesIn(path.join(rootDir, 'tests/bench'), '/bench/'),
    ['/blank.html', gzipSync('<!doctype html><title>Blank</title>')],
  ]);
  const server = createServer(({ url }, response) => {
    const name = url === '/' ? '/index.html' : url;
    if (!files.has(name)) return response.writeHead(404).end();
    const headers = {
      'content-type': `${TYPES[path.extname(name)]}; charset=utf-8`,
      'content-encoding': 'gzip',
    };
    response.writeHead(200, headers).end(files.get(name));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
