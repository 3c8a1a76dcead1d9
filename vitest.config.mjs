import { defineConfig } from 'vitest/config';
import { isTextAsset, loadTextAsset } from './tools/steps/text-assets.mjs';

// Without a suffix of its own, a style sheet would go through Vite's CSS handling and come out empty.
const suffix = '.text-asset.js';

export default defineConfig({
  plugins: [
    {
      name: 'text-assets',
      enforce: 'pre',
      async resolveId(source, importer) {
        const file = (await this.resolve(source, importer))?.id;
        return file && isTextAsset(file) && !file.endsWith(suffix) ? file + suffix : undefined;
      },
      async load(id) {
        if (!id.endsWith(suffix)) return undefined;
        return `export default ${JSON.stringify(await loadTextAsset(id.slice(0, -suffix.length)))};`;
      },
    },
  ],
  test: {
    include: ['tests/{web,tools}/**/*.test.ts'],
    testTimeout: 30_000,
    // Vitest would otherwise leave a core free, which on two cores doubles the time.
    maxWorkers: '100%',
    // The built package is loaded by Node itself, as a user's program would load it.
    server: { deps: { external: [/\/dist\/[^/]+\.js$/] } },
  },
});
