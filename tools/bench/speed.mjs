// Our speed beside the peers', interleaved in one run: node tools/bench/speed.mjs [--prompts FOLDER] [--peers FOLDER]
import { build } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import { createGuards, GuardCatalogue } from 'phpclaw';
import { readFolder } from './corpus.mjs';

const here = import.meta.dirname;
const { prompts = join(here, '../samples/prompts'), peers } = parseArgs({
  options: { prompts: { type: 'string' }, peers: { type: 'string' } },
}).values;
const ordinary = readFolder(prompts)
  .filter(({ label = 'ordinary' }) => label === 'ordinary')
  .map(({ text }) => text);
/** As many prompts, evenly spread over those given. */
const spread = (all, count) => Array.from({ length: count }, (_, at) => all[Math.floor((at * all.length) / count)]);
const texts = spread(ordinary, 2000);
const document = texts.join('\n\n').repeat(10).slice(0, 1_000_000);

const isLatin = (text) => (text.match(/[^\P{L}\p{sc=Latin}]/gu)?.length ?? 0) < text.length / 5;
const KINDS = {
  'Under 100 characters': ({ length }) => length < 100,
  '250 to 350 characters': ({ length }) => length >= 250 && length <= 350,
  'Over 1,000 characters': ({ length }) => length > 1000,
  'Latin with accents': (text) => isLatin(text) && /[À-ž]/.test(text),
  'Other scripts': (text) => !isLatin(text),
};
const groups = Object.entries(KINDS)
  .map(([kind, holds]) => [kind, ordinary.filter(holds)])
  .filter(([, all]) => all.length > 0)
  .map(([kind, all]) => [kind, spread(all, 500)]);

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const [standard, recommended] = [createGuards({ preset: 'original' }), createGuards({ preset: 'recommended' })];
const contenders = {
  'original preset': { run: (text) => standard.inspectSync(text), byKind: true },
  'recommended preset': { run: (text) => recommended.inspectSync(text), byKind: true },
  'recommended, 1 MB of tool output': {
    run: (text) => recommended.inspectSync(text, { stage: 'tool_output' }),
    on: [document],
  },
};
const imports = {
  'core and one guard': [here, `await import('@phpclaw/core'); await import('@phpclaw/guards-injection')`],
  phpclaw: [here, `await import('phpclaw')`],
};

if (peers) {
  const { injectionPeers } = await import(pathToFileURL(resolve(peers, 'peers.mjs')).href);
  const { isSafe, createAIDefence } = await import(
    pathToFileURL(resolve(peers, 'node_modules/@claude-flow/aidefence/dist/index.js')).href
  );
  const defence = createAIDefence();
  contenders['aidefence, injection and PII'] = { run: (text) => [isSafe(text), defence.hasPII(text)], byKind: true };
  contenders.vard = { run: await injectionPeers.vard() };
  contenders.llm_guardrail = {
    run: await injectionPeers['llm_guardrail (checkInjection)'](),
    on: texts.filter((_, index) => index % 25 === 0),
  };
  imports.vard = [peers, `await import('@andersmyrmel/vard')`];
}

for (const [kind, on] of groups) {
  for (const [name, { run, byKind }] of Object.entries(contenders)) {
    if (byKind) contenders[`${kind}, ${name}`] = { run, on };
  }
}

const times = Object.fromEntries(
  [...Object.keys(contenders), ...Object.keys(imports).map((name) => `import ${name}`)].map((name) => [name, []]),
);
for (let round = 0; round < 21; round++) {
  for (const [name, { run, on = texts }] of Object.entries(contenders)) {
    const start = performance.now();
    for (const text of on) {
      const result = run(text);
      if (result instanceof Promise) await result;
    }
    times[name].push(performance.now() - start);
  }
  for (const [name, [cwd, code]] of Object.entries(imports)) {
    const program = `const start = performance.now(); ${code}; console.log(String(performance.now() - start))`;
    times[`import ${name}`].push(
      Number(execFileSync(process.execPath, ['--input-type=module', '--eval', program], { cwd })),
    );
  }
}

console.log(`Median of 21 rounds over ${texts.length} prompts`);
for (const [name, { on = texts }] of Object.entries(contenders)) {
  const milliseconds = median(times[name]);
  console.log(
    `${name}: ${((1000 * milliseconds) / on.length).toFixed(1)} µs each, ${(Buffer.byteLength(on.join('')) / 1000 / milliseconds).toFixed(1)} MB/s`,
  );
}
for (const name of Object.keys(imports))
  console.log(`import ${name}: ${median(times[`import ${name}`]).toFixed(1)} ms`);

const packages = new Set(GuardCatalogue.entries().flatMap((entry) => (entry.enabledByDefault ? [entry.package] : [])));
for (const [name, exports] of Object.entries({
  'All of core': '*',
  'Core without the agent': '{ createGuards, GuardCatalogue, GuardRegistry }',
})) {
  const contents = `export ${exports} from '@phpclaw/core';${[...packages].map((guards) => `export * from '${guards}';`).join('')}`;
  const settings = { bundle: true, minify: true, format: 'esm', tsconfigRaw: '{}', write: false };
  const { outputFiles } = await build({ stdin: { contents, resolveDir: here }, ...settings });
  console.log(
    `${name}, and the original guards: ${(gzipSync(outputFiles[0].contents).length / 1000).toFixed(1)} KB minified and gzipped`,
  );
}
