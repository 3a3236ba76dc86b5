// Builds the packages that are named, or all. One process does it, since starting the compiler costs more than most
// packages do. Nothing is type-checked here: `pnpm typecheck` does that once for the workspace.
import { existsSync } from 'node:fs';
import { isAbsolute, join, resolve } from 'node:path';
import { rollup } from 'rollup';
import { dts } from 'rollup-plugin-dts';
import { build } from 'tsup';
import { cleanDist, writeCommonJsEntries } from './dist.mjs';
import { packages, ROOT, withDependencies } from './workspace.mjs';

const tsconfig = join(ROOT, 'tsconfig.base.json');
const LIBRARY_ENTRIES = ['index', 'node', 'hook'];

const present = (names) => names.map((name) => resolve(`src/${name}.ts`)).filter((file) => existsSync(file));

function buildCode() {
  return build({
    config: false,
    entry: present([...LIBRARY_ENTRIES, 'cli', 'worker']),
    outDir: resolve('dist'),
    // esbuild would keep the first package's folder.
    esbuildOptions: (options) => void (options.absWorkingDir = process.cwd()),
    tsconfig,
    format: 'esm',
    target: 'es2022',
    external: [/^@phpclaw\//],
    removeNodeProtocol: false,
    silent: true,
  });
}

async function buildTypes() {
  const bundle = await rollup({
    input: present(LIBRARY_ENTRIES),
    plugins: [dts({ tsconfig, compilerOptions: { noCheck: true, preserveSymlinks: false } })],
    external: (id) => !id.startsWith('.') && !isAbsolute(id),
    onwarn({ code, message }) {
      if (code === 'UNRESOLVED_IMPORT') throw new Error(message);
    },
  });
  await bundle.write({ dir: 'dist', entryFileNames: '[name].d.ts', chunkFileNames: '[name]-[hash].d.ts' });
}

const named = process.argv.slice(2);
const unknown = named.find((name) => !packages.has(name));
if (unknown) throw new Error(`There is no package "${unknown}" in the workspace.`);

for (const name of withDependencies(packages.keys(), { optionalPeers: true })) {
  if (named.length > 0 && !named.includes(name)) continue;
  // tsup reads what to leave out of the bundle from the working directory's package.json.
  process.chdir(packages.get(name).folder);
  cleanDist();
  await buildCode();
  await buildTypes();
  await writeCommonJsEntries();
}
