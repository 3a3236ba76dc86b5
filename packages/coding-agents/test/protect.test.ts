import { chmodSync, lstatSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { protect } from '@phpclaw/coding-agents';
import fc from 'fast-check';
import { parse } from 'jsonc-parser';
import { expect, test, vi } from 'vitest';
import { temporaryHome, write } from './temporary-home.js';

const program = ['/usr/bin/node', '/opt/phpclaw/cli.js'];
const read = (file) => readFileSync(file, 'utf8');
const FILES = {
  'claude-code': '.claude/settings.json',
  codex: '.codex/hooks.json',
  cursor: '.cursor/hooks.json',
  gemini: '.gemini/settings.json',
};
const THEIRS = '{"matcher":"Bash","hooks":[{"type":"command","command":"./lint.sh"}]}';

/** Whether `after` is `before` with text added, and nothing changed. */
function onlyAdds(before, after) {
  let at = 0;
  for (const character of after) if (character === before[at]) at++;
  return at === before.length;
}

function roundTrip(agent, file, original) {
  write(file, original);
  protect({ program, agents: [agent] });
  const once = read(file);
  expect(once).toContain(`hook ${agent}`);
  expect(onlyAdds(original, once)).toBe(true);
  const errors = [];
  parse(once.replace('\uFEFF', ''), errors, { allowTrailingComma: true });
  expect(errors).toEqual([]);

  expect(protect({ program, agents: [agent] })).toMatchObject([{ isChanged: false }]);
  protect({ program, agents: [agent], remove: true });
  expect(read(file)).toBe(original);
  return once;
}

test.each([
  ['an empty file', ''],
  ['an empty object', '{}'],
  ['an empty object over two lines', '{\n}\n'],
  ['one line', `{"model":"x","n":1.50,"big":9007199254740993,"hooks":{"PreToolUse":[${THEIRS}]}}`],
  ['a BOM, CRLF and tabs', '\uFEFF{\r\n\t"model": "\\u00e9"\r\n}\r\n'],
  ['comments and a trailing comma', '// mine\n{\n  /* a */ "model": "x", // b\n}\n'],
  ['a comment after the last value', '{\n  "url": "https://a.example" // b\n}\n'],
  ['only a comment inside', '{\n  // later\n}\n'],
  ['empty hooks', '{ "version": 1, "hooks": { "PreToolUse": [], "Stop": [ ] } }'],
])('keeps every byte of %s, changes nothing the second time, and undoes itself', (_, original) => {
  const { home } = temporaryHome();
  for (const [agent, file] of Object.entries(FILES)) {
    const once = roundTrip(agent, join(home, file), original);
    if (original.includes('\r')) expect(once).not.toMatch(/(?<!\r)\n/);
  }
});

test('does so for any settings', () => {
  const { home } = temporaryHome();
  const hooks = fc.dictionary(fc.constantFrom('PreToolUse', 'Stop'), fc.array(fc.jsonValue(), { maxLength: 2 }));
  const settings = fc.record({ a: fc.jsonValue(), hooks, z: fc.jsonValue() }, { requiredKeys: [] });
  fc.assert(
    fc.property(settings, fc.constantFrom('', '  ', '    ', '\t'), (value, indent) => {
      roundTrip('claude-code', join(home, FILES['claude-code']), JSON.stringify(value, null, indent));
    }),
    { seed: 24, numRuns: 60 },
  );
});

test('finds agents by their folder or their program, and leaves nothing behind', () => {
  const { home } = temporaryHome();
  expect(() => protect({ program })).toThrow('No coding agent was found');
  mkdirSync(join(home, '.codex'));
  write(join(home, 'gemini'), '');
  expect(protect({ program, dryRun: true }).map(({ agent }) => agent)).toEqual(['codex', 'gemini']);
  expect(readdirSync(home).sort()).toEqual(['.codex', 'gemini']);

  protect({ program });
  expect(Object.keys(JSON.parse(read(join(home, FILES.gemini))).hooks)).toEqual([
    'BeforeAgent',
    'BeforeTool',
    'AfterTool',
  ]);
  protect({ program, remove: true });
  expect(readdirSync(join(home, '.codex'))).toEqual([]);
  expect(readdirSync(home)).not.toContain('.gemini');
});

test('keeps what the user added since, even inside our group', () => {
  const { home } = temporaryHome();
  const file = join(home, FILES['claude-code']);
  protect({ program, agents: ['claude-code'] });
  const settings = JSON.parse(read(file));
  settings.hooks.PreToolUse[0].hooks.push({ type: 'command', command: './mine.sh' });
  settings.hooks.PostToolUse.push(JSON.parse(THEIRS));
  write(file, JSON.stringify({ ...settings, model: 'x' }, null, 4));
  protect({ program, remove: true });
  expect(JSON.parse(read(file))).toEqual({
    hooks: { PreToolUse: [{ hooks: [{ type: 'command', command: './mine.sh' }] }], PostToolUse: [JSON.parse(THEIRS)] },
    model: 'x',
  });
});

test('follows the command to another path, which stays one word', () => {
  const { home } = temporaryHome();
  protect({ program, agents: ['codex'] });
  protect({ program: ['/usr/bin/node', "/home/o'neil $x/phpclaw/cli.js"], agents: ['codex'] });
  expect(JSON.parse(read(join(home, FILES.codex))).hooks.PreToolUse).toMatchObject([
    { hooks: [{ command: String.raw`/usr/bin/node '/home/o'\''neil $x/phpclaw/cli.js' hook codex || exit 2` }] },
  ]);
});

test('writes through a link and keeps the mode', () => {
  const { home } = temporaryHome();
  const real = write(join(home, 'dotfiles/claude.json'), '{}');
  chmodSync(real, 0o600);
  mkdirSync(join(home, '.claude'));
  symlinkSync(real, join(home, FILES['claude-code']));
  protect({ program });
  expect(lstatSync(join(home, FILES['claude-code'])).isSymbolicLink()).toBe(true);
  expect([statSync(real).mode & 0o777, read(real)]).toEqual([0o600, expect.stringContaining('PreToolUse')]);
});

test('changes a project, or the folder that a variable names', () => {
  const { home, project } = temporaryHome();
  expect(protect({ program, agents: ['cursor'], project })[0].file).toBe(join(project, FILES.cursor));
  expect(JSON.parse(read(join(project, FILES.cursor))).version).toBe(1);
  vi.stubEnv('CODEX_HOME', join(home, 'elsewhere'));
  expect(protect({ program, agents: ['codex'] })[0].file).toBe(join(home, 'elsewhere/hooks.json'));
});

test.each([
  ['{\n"a": 1\n"b": 2}', 'not valid JSON at line 3'],
  ['[]', 'must hold a JSON object'],
  ['{"hooks": []}', '"hooks" must be of the type object'],
  ['{"hooks": {},\n"hooks": {}}', '"hooks" again at line 2'],
  [Buffer.from('\uFEFF{}', 'utf16le'), 'not UTF-8'],
])('writes no file at all if one holds %j', (text, cause) => {
  const { home } = temporaryHome();
  const good = write(join(home, FILES['claude-code']), '{}');
  write(join(home, FILES.gemini), text);
  expect(() => protect({ program })).toThrow(cause);
  expect(read(good)).toBe('{}');
});

test('names a setting that turns hooks off, and an agent that it does not know', () => {
  const { home } = temporaryHome();
  write(join(home, FILES['claude-code']), '{ "disableAllHooks": true }');
  expect(protect({ program })[0].nextSteps).toEqual([expect.stringContaining('disableAllHooks')]);
  expect(() => protect({ program, agents: ['claude'] })).toThrow('Did you mean "claude-code"?');
});
