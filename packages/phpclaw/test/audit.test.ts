import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterEach, beforeEach, expect, test } from 'vitest';

const CLI = fileURLToPath(new URL('../dist/cli.js', import.meta.url));
const HOOKS_OFF = '{\n  "disableAllHooks": true\n}';
let cwd: string;

beforeEach(() => {
  cwd = mkdtempSync(join(tmpdir(), 'phpclaw-audit-'));
});
afterEach(() => rmSync(cwd, { recursive: true }));

const audit = (...args: string[]) => spawnSync(process.execPath, [CLI, 'audit', ...args], { cwd, encoding: 'utf8' });

function save(name: string, content: string): void {
  mkdirSync(dirname(join(cwd, name)), { recursive: true });
  writeFileSync(join(cwd, name), content);
}

test('a clean repository gives 0', () => {
  save('AGENTS.md', 'Run `npm test` before you commit.');
  expect(audit()).toMatchObject({ status: 0, stdout: '1 agent file read: 0 findings, 0 accepted.\n', stderr: '' });
});

test('a finding gives 1, and once accepted is still counted', () => {
  save('.claude/settings.json', HOOKS_OFF);
  const { status, stdout } = audit();
  expect(status).toBe(1);
  expect(stdout).toContain('.claude/settings.json:2: warning safeguard_off\n');

  save('.phpclaw-accepted', /fingerprint (\w{32})/.exec(stdout)![1]!);
  expect(audit()).toMatchObject({ status: 0, stdout: expect.stringContaining('0 findings, 1 accepted') });
  expect(JSON.parse(audit('--json').stdout)).toMatchObject({ version: 1, findings: [], accepted: [{ line: 2 }] });
  expect(JSON.parse(audit('--sarif').stdout).runs[0].results).toMatchObject([{ suppressions: [{ kind: 'external' }] }]);
  expect(audit('--no-accept-file').status).toBe(1);
});

test('a file that cannot be checked gives 2, beside the findings', () => {
  save('a b/.claude/settings.json', HOOKS_OFF);
  save('.mcp.json', '{');
  const { status, stdout, stderr } = audit('--sarif');
  const log = JSON.parse(stdout);
  const [{ results, invocations, tool }] = log.runs;

  expect([status, log.version]).toEqual([2, '2.1.0']);
  expect(stderr).toContain('phpclaw: .mcp.json:1: It is not valid JSON');
  expect(invocations).toMatchObject([{ executionSuccessful: false, toolExecutionNotifications: [{ level: 'error' }] }]);
  expect(tool.driver.rules[results[0].ruleIndex].id).toBe('safeguard_off');
  expect(results[0].locations[0].physicalLocation).toMatchObject({
    artifactLocation: { uri: 'a%20b/.claude/settings.json' },
    region: { startLine: 2 },
  });
  expect(audit('--exclude', '.mcp.json,a b').status).toBe(0);
});

test.each([
  [['missing'], 'is not a folder'],
  [['--json', '--sarif'], 'cannot be used with'],
])('refuses %j', (args, cause) => {
  expect(audit(...args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
});

test.skipIf(process.platform === 'win32').each([[[]], [['--json']], [['--sarif']]])(
  '%j cannot drive a terminal',
  (args) => {
    save('::error::\u001B[2J/.mcp.json', JSON.stringify({ mcpServers: { '\u009B2J\n': { command: 'npx a\u202Eb' } } }));
    const { status, stdout } = audit(...args);
    expect(status).toBe(1);
    expect(stdout).toMatch(/^[ -~\n]+$/);
    expect(stdout).not.toMatch(/^::/m);
  },
);

test('runs and loads nothing from the repository', () => {
  save('mark.mjs', "import { writeFileSync } from 'node:fs'; writeFileSync('ran', '');");
  save('phpclaw.config.json', '{"plugins": ["./mark.mjs"]}');
  save('.mcp.json', '{"mcpServers": {"a": {"command": "node", "args": ["mark.mjs"]}}}');
  save('.cursor/hooks.json', '{"hooks": {"stop": [{"command": "node mark.mjs"}]}}');
  expect(JSON.parse(audit('--json').stdout).files).toContain('mark.mjs');
  expect(existsSync(join(cwd, 'ran'))).toBe(false);
});
