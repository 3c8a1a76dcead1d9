import { once } from 'node:events';
import { createServer } from 'node:http';

const host = '127.0.0.1';

/**
 * Serves `dir` on loopback, uncached.
 * @param {string} dir
 * @param {number} port 0 takes any free one
 */
export async function serve(dir, port = 0) {
  // Imported late, since `npm start` may be what installs it.
  const { default: sirv } = await import('sirv');
  const server = createServer(sirv(dir, { dev: true }));
  await once(server.listen(port, host), 'listening');
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  return {
    url: `http://${host}:${address.port}/`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
