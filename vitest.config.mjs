import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const packages = fileURLToPath(new URL('packages', import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      { find: /^phpclaw$/, replacement: `${packages}/phpclaw/src/index.ts` },
      { find: /^@phpclaw\/([^/]+)\/(node|hook)$/, replacement: `${packages}/$1/src/$2.ts` },
      { find: /^@phpclaw\/([^/]+)$/, replacement: `${packages}/$1/src/index.ts` },
    ],
  },
  test: {
    include: ['packages/*/test/**/*.test.ts', 'tools/test/**/*.test.ts'],
    setupFiles: ['tools/test/support/setup.ts'],
    // Several tests start processes or install packages. No test measures time.
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});
