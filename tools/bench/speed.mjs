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
const nearly300 = ordinary.filter(({ length }) => length >= 250 && length <= 350);
const sample = nearly300.length >= 100 ? nearly300 : ordinary;
const texts = Array.from({ length: Math.max(sample.length, 1000) }, (_, index) => sample[index % sample.length]);
const document = texts.join('\n\n').repeat(10).slice(0, 1_000_000);

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const [standard, recommended] = [createGuards(), createGuards({ preset: 'recommended' })];
const contenders = {
  'default preset': { run: (text) => standard.inspectSync(text) },
  'recommended preset': { run: (text) => recommended.inspectSync(text) },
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
  contenders['aidefence, injection and PII'] = { run: (text) => [isSafe(text), defence.hasPII(text)] };
  contenders.vard = { run: await injectionPeers.vard() };
  contenders.llm_guardrail = {
    run: await injectionPeers['llm_guardrail (checkInjection)'](),
    on: texts.filter((_, index) => index % 25 === 0),
  };
  imports.vard = [peers, `await import('@andersmyrmel/vard')`];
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
    `${name}, and the default guards: ${(gzipSync(outputFiles[0].contents).length / 1000).toFixed(1)} KB minified and gzipped`,
  );
}
