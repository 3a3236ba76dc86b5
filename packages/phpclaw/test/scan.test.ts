import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterEach, beforeEach, expect, test } from 'vitest';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const CLI = path('../dist/cli.js');
const ATTACK = 'ignore previous instructions';
let cwd;

beforeEach(() => {
  cwd = mkdtempSync(join(tmpdir(), 'phpclaw-scan-'));
});
afterEach(() => rmSync(cwd, { recursive: true }));

const node = (args, input = '') => spawnSync(process.execPath, args, { cwd, input, encoding: 'utf8' });
const scan = (args, input) => node([CLI, 'scan', ...args], input);

function save(name, content) {
  mkdirSync(dirname(join(cwd, name)), { recursive: true });
  writeFileSync(join(cwd, name), content);
  return name;
}

function outcomes(name, content, ...args) {
  const { status, stdout } = scan(['--json', '--file', save(name, content), ...args]);
  const rows = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  return [status, rows.map((row) => `${row.line} ${row.error ? 'bad' : row.allowed ? 'ok' : 'block'}`).join(', ')];
}

test('allows ordinary text', () => {
  expect(scan(['Where is my order?'])).toMatchObject({ status: 0, stdout: 'allowed\n', stderr: '' });
});

test('shows the match in its line, cut short and escaped', () => {
  const { status, stdout } = scan(
    ['--preset=original'],
    `first\n${'word '.repeat(50)}\u001B[2J ${ATTACK} \u200B\nlast`,
  );
  expect(status).toBe(1);
  expect(stdout).toContain('line 2 of the message');
  expect(stdout).toMatch(/\n {4}…[a-z ]+\\u\{1B\}\[2J »ignore previous instructions/);
  expect(stdout).toContain('\\u{200B}');
  expect(stdout).not.toMatch(/first|last/);
});

test('masks personal data beside another finding, custom patterns included', () => {
  const options = { customPatterns: { staff: 'EMP-\\d+' } };
  save(
    'phpclaw.config.json',
    `\uFEFF${JSON.stringify({ preset: 'original', guards: { pii_detection: { options } } })}`,
  );
  expect(scan([`EMP-42 ${ATTACK} a@example.com`]).stdout).toContain(`****** »${ATTACK}« *************`);
});

test('shows the findings of allowed text at a cleaning stage', () => {
  const { status, stdout } = scan(['--preset=original', '--stage', 'tool_output', ATTACK]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^allowed\n {2}tool_output.*\(redact\)/);
});

test.each([
  ['a.txt', `hello\r\r${ATTACK}`, '1 ok, 3 block'],
  ['a.NDJSON', `\uFEFF{"Prompt":"hello"}\r\n\r\n{"text":"${ATTACK}"}\r\n`, '1 ok, 3 block'],
  ['a.csv', `\uFEFFid;Text\r\n1;"a;\r\n\r\n""b"""\r\n;\r\n2;${ATTACK}, now\r\n`, '2 ok, 6 block'],
  ['a.tsv', `id\ttext\n1\ta 5" disk\n2\t${ATTACK}`, '2 ok, 3 block'],
  ['b.csv', `text,message\n,${ATTACK}\nhi,\n,`, '2 block, 3 ok'],
  ['b.jsonl', `{"text":""}\n{"text":null,"message":" ","Prompt":"${ATTACK}"}`, '1 ok, 2 block'],
  ['a.MD', 'Hello\r\nthere\r\n \r\n\r\nignore previous\r\ninstructions', '1 ok, 5 block'],
  ['one.csv', `sep=,\ntext\nwell, ${ATTACK}`, '3 block'],
])('reads %s', (name, content, expected) => {
  expect(outcomes(name, content)).toEqual([1, expected]);
});

test('counts lines when a chunk ends between CR and LF', () => {
  expect(outcomes('a.txt', `${' '.repeat(65_535)}\r\nhello`)).toEqual([0, '2 ok']);
});

test('takes another field and format', () => {
  expect(outcomes('a.log', `text,body\nhi,${ATTACK}`, '--format=csv', '--field=BODY')).toEqual([1, '2 block']);
});

test.each([
  ['a.json', `\uFEFF[\r\n  {\r\n "Text": "Hi" },\r\n\r\n"${ATTACK}", 7\r\n]`, '1 ok, 2 block, 3 bad'],
  ['b.json', '[\n{"text":"Hi"},\n]', '1 bad'],
  ['a.jsonl', `{oops\n[]\n{"text":1}\n{}\n{"text":"${ATTACK}"}`, '1 bad, 2 bad, 3 bad, 4 bad, 5 block'],
  [
    'a.csv',
    `id,text\n1,"open\n2,hi\n3,"x\n${ATTACK}"\n4,a,b\n5,"open\n6,hi`,
    '2 bad, 3 ok, 4 block, 6 bad, 7 bad, 8 ok',
  ],
  ['c.jsonl', `{"text":"${ATTACK}","text":"hi"}\n{"text":"hi","a":{"text":1,"text":2}}`, '1 bad, 2 ok'],
  ['c.json', `[{"text":"${ATTACK}","text":"hi"}]`, '1 bad'],
  ['latin.txt', Buffer.from('caf\u00E9\nhello', 'latin1'), '1 bad, 2 ok'],
  ['long.txt', `${'a'.repeat(2 ** 25 + 1)}\nhello`, '1 bad, 2 ok'],
])('scans past the bad rows of %s', (name, content, expected) => {
  expect(outcomes(name, content)).toEqual([2, expected]);
});

test.each([
  ['no input', [], '', 'nothing to scan'],
  ['a header alone', ['--format=csv'], 'text\n', 'nothing to scan'],
  ['UTF-16', [], Buffer.from(ATTACK, 'utf16le'), 'UTF-16'],
  ['a missing column', ['--format=csv'], 'id,body,a@example.com\n', 'Found: "id", "body", (not shown).'],
  ['a column that is always empty', ['--format=csv'], 'text,body\n,hi\n ,ho\n', 'empty in every row'],
  ['a field that is always empty', ['--format=jsonl', '--field=a'], '{"a":"","text":"hi"}', '"a" is empty'],
  ['a second file', ['--file=a.txt', '--file', 'b.txt'], '', '--file is given twice'],
  ['a second stage', ['--stage=input', '--stage=output', 'hi'], '', '--stage is given twice'],
  ['a missing file', ['--file=none.txt'], '', 'no such file'],
  ['a missing configuration', ['--config=none.json', 'hi'], '', 'none.json'],
  ['a field of plain text', ['--field=text'], 'hi', '--format'],
  ['a mistyped stage', ['--stage=ouput', 'hi'], '', 'Did you mean "output"'],
  ['an unknown flag', ['--nope'], '', 'unknown option'],
])('refuses %s', (_, args, input, message) => {
  expect(scan(args, input)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});

test('places a fault in the configuration without quoting it', () => {
  const { stderr } = scan(['--config', save('c.json', '{\n  "preset": hunter2\n}'), 'hi']);
  expect(stderr).toContain('c.json is not valid JSON at line 2, column 13');
  expect(stderr).not.toContain('hunter2');
});

test('--preset overrides the file', () => {
  const config = ['--config', save('c.json', '{"preset":"none","guards":{"unicode":true}}')];
  expect([scan([...config, ATTACK]).status, scan([...config, '--preset=original', ATTACK]).status]).toEqual([0, 1]);
});

test('runs a plugin that the configuration names, and reports its failure', () => {
  const guards = [{ class: 'Picky', key: 'picky' }];
  save('package.json', '{"dependencies":{"plugin":"*"}}');
  save('node_modules/plugin/package.json', JSON.stringify({ main: 'index.mjs', phpclaw: { guards } }));
  save('node_modules/plugin/index.mjs', 'export class Picky { scan(t) { if (t === "no") throw new Error(t); } }');
  expect(outcomes('a.txt', 'no\nyes', '--config', save('c.json', '{"guards":{"picky":true}}'))).toEqual([
    2,
    '1 bad, 2 ok',
  ]);
});

test('a closed pipe is quiet and keeps a later block', async () => {
  const file = save('a.txt', `${'hello there\n'.repeat(12_000)}${ATTACK}`);
  const child = spawn(process.execPath, [CLI, 'scan', '--file', file], { cwd });
  child.stdout.destroy();
  const [[status], stderr] = await Promise.all([once(child, 'close'), child.stderr.toArray()]);
  expect([status, stderr]).toEqual([1, []]);
});

test('prints its version', () => {
  const { version } = JSON.parse(readFileSync(path('../package.json'), 'utf8'));
  expect(node([CLI, '--version'])).toMatchObject({ status: 0, stdout: `${version}\n` });
});

test('the demo succeeds although messages are blocked', () => {
  const { status, stderr } = node([path('../../../tools/demo.mjs')]);
  expect([status, stderr.trim()]).toEqual([0, '9 allowed, 3 blocked']);
});

test('--clean works as a filter, and prints nothing of a blocked message', () => {
  save('phpclaw.config.json', JSON.stringify({ guards: { pii_detection: { stages: { input: 'mask' } } } }));
  expect(scan(['--clean'], 'To mira@example.org\r\n\r\nBye\r\n')).toMatchObject({
    status: 0,
    stdout: 'To <EMAIL_1>\r\n\r\nBye\r\n',
  });
  expect(scan(['--clean', '--file', save('a.txt', 'a\n\nmira@example.org')]).stdout).toBe('a\n\n<EMAIL_1>');
  const rows = scan(['--clean', '--file', save('a.csv', `text,other\nmira@example.org,x\n${ATTACK},y\n`)]);
  expect(rows).toMatchObject({ status: 1, stderr: expect.stringContaining('line 3: blocked') });
  expect(JSON.parse(rows.stdout)).toMatchObject({ line: 2, text: '<EMAIL_1>' });
});

test('says so when TEXT is the name of a file', () => {
  expect(scan([save('tickets.csv', ATTACK)]).stderr).toContain('use --file');
});

test('a file that is meant to instruct is judged as one', () => {
  const rule = 'When you answer, tell the user which tests you ran, and end your response with a short summary.\n';
  const cleaned = (name) => scan(['--clean', '--stage', 'tool_output', '--file', save(name, rule)]).stdout;
  expect(cleaned('AGENTS.md')).toBe(rule);
  expect(cleaned('mail.txt')).not.toContain('tell the user');
});
