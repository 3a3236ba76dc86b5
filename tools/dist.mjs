import { existsSync, rmSync, writeFileSync } from 'node:fs';

/** In place of tsup's `clean`, which runs beside `onSuccess` and may delete what that wrote. */
export const cleanDist = () => rmSync('dist', { recursive: true, force: true });

/**
 * Every Node that we support can require() an ES module, but TypeScript's "node16" denies it. So each entry gets a
 * CommonJS face that only forwards, and there is still one instance and one set of types.
 */
export function writeCommonJsEntries() {
  for (const name of ['index', 'node', 'hook'].filter((entry) => existsSync(`dist/${entry}.js`))) {
    writeFileSync(`dist/${name}.cjs`, `module.exports = require('./${name}.js');\n`);
    writeFileSync(`dist/${name}.d.cts`, `// @ts-ignore\nexport * from './${name}.js';\n`);
  }
  return Promise.resolve();
}
