import { build } from 'esbuild';
import { Miniflare } from 'miniflare';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createGuards, GuardCatalogue } from 'phpclaw';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { readCases } from '../../packages/phpclaw/test/cases/read.js';
import { useChromium } from './support/chromium.js';
import { packWorkspace, run } from './install-app.js';

const CASES = ['conformance', 'corrections', 'field'].flatMap(readCases).filter(({ text }) => text.length < 1000);

// Runs here, and as source text in each bundle.
function judge(create, cases) {
  return ['original', 'recommended'].map((preset) => {
    const guards = create({ preset });
    const verdicts = cases.map(({ path, text }) =>
      guards.inspectSync(text, { stage: path.startsWith('tool_') ? path : 'input' }),
    );
    const summarise = ({ text, blockedBy, error, findings }) => [
      text,
      blockedBy,
      error?.guardClass,
      findings.map(({ guard, rule, start, end }) => [guard, rule, start, end]),
    ];
    return { keys: guards.keys(), verdicts: verdicts.map(summarise) };
  });
}

const expected = JSON.stringify(judge(createGuards, CASES));
let workspace, app, bundle;

beforeAll(async () => {
  workspace = await packWorkspace();
  const names = ['@phpclaw/core', ...new Set(GuardCatalogue.entries().map((entry) => entry.package))];
  app = await workspace.installApp('npm', names, {
    'main.js': `import './catalogue.js'; import { createGuards } from '@phpclaw/core';
      globalThis.report = () => JSON.stringify((${judge})(createGuards, ${JSON.stringify(CASES)}));
      export default { fetch: () => new Response(report()) };`,
  });
  await run(
    app,
    process.execPath,
    join(import.meta.dirname, '../../packages/phpclaw/dist/cli.js'),
    'discover',
    '--write',
    'catalogue.js',
  );
  bundle = (
    await build({ entryPoints: [join(app, 'main.js')], bundle: true, minify: true, format: 'esm', write: false })
  ).outputFiles[0].text;
});
afterAll(() => workspace?.remove());

test('a minified bundle gives the same verdicts and keys in Node', async () => {
  writeFileSync(join(app, 'bundle.js'), `${bundle};process.stdout.write(report())`);
  expect((await run(app, process.execPath, 'bundle.js')).stdout).toBe(expected);
});

test('and in workerd', async () => {
  const worker = new Miniflare({
    modules: [{ type: 'ESModule', path: 'bundle.js', contents: bundle }],
    cf: false,
    host: '127.0.0.1',
  });
  onTestFinished(() => worker.dispose());
  expect(await (await worker.dispatchFetch('http://localhost/')).text()).toBe(expected);
});

const chromium = useChromium('the bundle');

test.runIf(chromium.available)('and in Chromium', async () => {
  const page = await chromium.browser.newPage();
  await page.addScriptTag({ type: 'module', content: bundle });
  expect(await (await page.waitForFunction('globalThis.report?.()')).jsonValue()).toBe(expected);
});
