import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { block, call, installConsole, linesOf, logIn, query, useDatabases } from './support.js';

// What users have stored must open in every later release. Never make these files again: add new ones beside them.
const stored = (name) => readFileSync(join(import.meta.dirname, 'stored', name));
const { postgres } = useDatabases();

async function expectWhole({ serve, run, exported }) {
  const { key, loginSecret, signingSecret, runId, events, marks } = JSON.parse(stored('console-version-1.json'));
  const { url, secret } = await serve();
  expect(secret).toBeUndefined();
  expect(await exported()).toEqual(events);
  expect(await run('key', 'signing-secret', 'shop')).toBe(signingSecret);
  const visit = await logIn(url, loginSecret);
  expect(linesOf(await (await visit('/marks.jsonl')).text())).toEqual(marks);
  expect(await (await visit(`/run?project=shop&id=${runId}`)).text()).toContain('find_order');
  const { body } = await call(`${url}/v1/runs/batch`, key, { events: [events[0], block()] });
  expect(body).toEqual({ stored: 1, duplicates: 1, rejected: 0 });
}

function installedWith(file) {
  const installed = installConsole();
  mkdirSync(join(installed.folder, '.phpclaw-console'));
  writeFileSync(join(installed.folder, '.phpclaw-console/console.db'), gunzipSync(stored(file)));
  return installed;
}

test('an embedded database of version 1 opens whole', () => expectWhole(installedWith('console-version-1.db.gz')));

test('one of version 2 opens with its people and corrections', async () => {
  const { key, loginSecret, passage, events } = JSON.parse(stored('console-version-2.json'));
  const { serve, exported } = installedWith('console-version-2.db.gz');
  const { url } = await serve();
  expect(await exported()).toEqual(events);
  const visit = await logIn(url, loginSecret);
  expect([(await visit('/decisions/1')).status, (await visit('/decisions/2')).status]).toEqual([200, 404]);
  const { list } = (await call(`${url}/v1/corrections`, key)).body;
  expect(JSON.parse(list).corrections).toEqual([{ guard: '*attacks', tenant: 'north', passage }]);
});

test.skipIf(!postgres.available)(
  'a PostgreSQL database of version 1 opens whole, and one of a later version is refused',
  async () => {
    const url = await postgres.create();
    await query(url, String(stored('console-version-1.sql')));
    await expectWhole(installConsole(url));
    await query(url, "insert into phpclaw_migration values ('9999', '9999-01-01T00:00:00.000Z')");
    await expect(installConsole(url).run('export')).rejects.toThrow('a newer release of the console wrote it');
  },
);
