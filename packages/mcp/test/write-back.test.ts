import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startFileServer } from '../../../tools/bench/support/write-back.mjs';
import { ATTACK, scratchFolder, textOf } from './support.js';

const TOKEN = `ghp_${'x7Kq2mWp9Lr4'.repeat(3)}`;

async function withFile(text, use) {
  const folder = scratchFolder();
  const path = join(folder, 'file.txt');
  writeFileSync(path, text);
  const client = await startFileServer(folder);
  const call = (name, args) => client.callTool({ name, arguments: { path, ...args } });
  await use(call, await call('read_text_file')).finally(() => client.close());
  return readFileSync(path, 'utf8');
}

test('an edit matches the line whose secret the model never saw', async () => {
  const after = await withFile(`TOKEN=${TOKEN}\r\nDEBUG=0\r\n`, async (call, read) => {
    expect(JSON.stringify(read)).not.toContain(TOKEN);
    const [line] = textOf(read).split('\r\n');
    const edited = await call('edit_file', { edits: [{ oldText: line, newText: `export ${line}` }] });
    expect(edited.isError).toBeUndefined();
    expect(JSON.stringify(edited)).not.toContain(TOKEN);
  });
  expect(after).toContain(`export TOKEN=${TOKEN}`);
});

test('a file that is read as a blob holds no secret', async () => {
  await withFile(`TOKEN=${TOKEN}\n`, async (call) => {
    const { content } = await call('read_media_file');
    const { data, resource } = content[0];
    expect(atob(data ?? resource.blob)).toMatch(/^TOKEN=<GITHUB_\w+>\n$/);
  });
});

test('a placeholder from before a restart is refused, and never gets another value', async () => {
  let before;
  await withFile(`TOKEN=${TOKEN}\n`, async (_, read) => void (before = read.structuredContent.content));
  const other = `TOKEN=ghp_${'Zt3Vb8nQc5Hs'.repeat(3)}\n`;
  const after = await withFile(other, async (call) => {
    expect(textOf(await call('write_file', { content: before }))).toContain('Read the text again');
  });
  expect(after).toBe(other);
});

test('a write that carries a cut is refused, and an edit beside the cut is not', async () => {
  const after = await withFile(`Milk\n${ATTACK}\nEggs\n`, async (call, read) => {
    const refused = await call('write_file', { content: read.structuredContent.content });
    expect(textOf(refused)).toContain('Change only the parts around the marker');
    await call('edit_file', { edits: [{ oldText: 'Eggs', newText: 'Bread' }] });
  });
  expect(after).toBe(`Milk\n${ATTACK}\nBread\n`);
});

test.each([
  'DROP TABLE users;\nALTER TABLE orders DROP COLUMN note;\n',
  'Logs show [REDACTED] in place of a key, and mail shows <EMAIL_1> or <EMAIL_482113>.\n',
  '\ufeffName: mira@example.org\u00ad\r\n',
])('%j is read and written as it is', async (text) => {
  const after = await withFile(text, async (call, read) => {
    expect(textOf(read)).toBe(text);
    await call('write_file', { content: `${text}More\n` });
  });
  expect(after).toBe(`${text}More\n`);
});
