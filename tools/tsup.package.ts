import { existsSync } from 'node:fs';
import { defineConfig } from 'tsup';
import { cleanDist, writeCommonJsEntries } from './tsup.commonjs.js';

cleanDist();

const present = (...names: string[]): string[] =>
  names.map((name) => `src/${name}.ts`).filter((file) => existsSync(file));

// Every package builds with this file, from its own folder.
export default defineConfig({
  entry: present('index', 'node', 'hook', 'cli', 'worker'),
  dts: { entry: present('index', 'node', 'hook') },
  tsconfig: '../../tsconfig.base.json',
  format: 'esm',
  target: 'es2022',
  external: [/^@phpclaw\//],
  removeNodeProtocol: false,
  onSuccess: writeCommonJsEntries,
  silent: true,
});
