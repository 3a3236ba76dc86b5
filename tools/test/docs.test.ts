import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { docsModel } from './docs-model.js';

const root = fileURLToPath(new URL('../..', import.meta.url));
// Inside tools/, snippets resolve the built packages as an application would.
const scratch = join(root, 'tools', `.snippets-${process.pid}`);

const pages = [
  'README.md',
  'CHANGELOG.md',
  'CONTRIBUTING.md',
  'SECURITY.md',
  ...readdirSync(join(root, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
  ...readdirSync(join(root, 'packages')).map((name) => `packages/${name}/README.md`),
];

const TAG = /(?<=<[A-Z][A-Z\d_]*_)[a-z]\d[a-z\d]{6}(?=>)/g;

/** A placeholder's tag depends on a secret, so a page shows any. Equal tags must still be equal, and others differ. */
function withTagsInOrder(lines) {
  const tags = [...new Set(lines.join('\n').match(TAG))];
  return lines.map((line) => line.replace(TAG, (tag) => `(tag ${tags.indexOf(tag) + 1})`));
}

beforeAll(() => docsModel.start().then(() => {}));
afterAll(async () => {
  rmSync(scratch, { recursive: true, force: true });
  await docsModel.stop();
});

describe.each(pages)('%s', (page) => {
  const markdown = () => readFileSync(join(root, page), 'utf8');
  const snippets = existsSync(join(root, page)) ? [...markdown().matchAll(/^```js\n(.*?)^```/gms)] : [];

  test('links to files that exist', () => {
    const targets = [
      ...markdown()
        .replace(/^```.*?^```/gms, '')
        .matchAll(/\]\((?!https?:)([^)#\s]+)/g),
    ].map(([, target]) => target);
    expect(targets.filter((target) => !existsSync(join(root, dirname(page), target)))).toEqual([]);
  });

  test.concurrent.each(snippets.map(([, code], index) => [index + 1, code]))(
    'snippet %d prints what it says',
    async (number, code) => {
      const cwd = join(scratch, `${page.replace(/\W/g, '-')}-${number}`);
      mkdirSync(cwd, { recursive: true });
      writeFileSync(join(cwd, 'snippet.mjs'), code);
      const env = { ...process.env, OPENAI_BASE_URL: `${docsModel.url}/v1`, OPENAI_API_KEY: 'unused' };
      const { stdout } = await promisify(execFile)(process.execPath, ['snippet.mjs'], { cwd, env, timeout: 100_000 });
      const promised = [...code.matchAll(/\/\/ => ?(.*)$/gm)].map(([, line]) => line);
      const printed = stdout.split('\n').slice(0, promised.length);
      expect(withTagsInOrder(printed)).toEqual(withTagsInOrder(promised));
    },
  );
});
