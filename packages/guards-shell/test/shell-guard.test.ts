import type { ExchangeView, Ruling, ScanContext } from '@phpclaw/core';
import { expect, test } from 'vitest';
import { ShellGuard } from '../src/index.js';

const CONTEXT = { cwd: '/home/dev/app', project: '/home/dev/app' };
const HARMFUL = 'rm -rf ~/';

const judge = (
  name: string,
  args: unknown,
  context: ScanContext = CONTEXT,
  guard = new ShellGuard(),
): Ruling | undefined => guard.judgeCall({ name, args, restored: [] }, context);

const approving = (subjects: readonly string[] = []): ScanContext => ({
  ...CONTEXT,
  exchange: { isApproved: (subject: string) => subjects.includes(subject) } as ExchangeView,
});

test.each([
  ['Bash', { command: HARMFUL }],
  ['PowerShell', { command: 'Remove-Item -Recurse $HOME' }],
  ['shell', { command: ['bash', '-lc', HARMFUL] }],
  ['local_shell', { action: { command: ['rm', '-rf', '/srv'] } }],
  ['exec_command', { cmd: HARMFUL }],
  ['write_stdin', { session_id: 1, chars: `${HARMFUL}\n` }],
  ['mcp__desktop-commander__start_process', { command: HARMFUL }],
  ['mcp_my_server_run_command', { command: 'rm', args: ['-rf', '/srv'] }],
  ['MCP:EXECUTE_COMMAND', JSON.stringify({ command: HARMFUL })],
  ['run_shell_command', { command: 'rm -rf data', dir_path: '../other' }],
  ['shell', { command: 'rm -rf data', workdir: '/srv' }],
  ['Monitor', { command: HARMFUL, description: 'Watch' }],
  ['mcp__ci__job', { steps: [{ name: 'Tidy', cmd: 'rm', args: ['-rf', 'data'], cwd: '/srv' }] }],
  ['Unheard', { command: `${HARMFUL}\necho "unclosed` }],
  ['Write', { file_path: '.husky/pre-push', content: `#!/bin/sh\n${HARMFUL}\n` }],
  ['apply_patch', { patch: `*** Begin Patch\n*** Add File: .githooks/pre-push\n+${HARMFUL}\n*** End Patch` }],
])('asks about %s with %j', (name, args) => {
  expect(judge(name, args)).toMatchObject({ decision: 'ask', rule: 'delete_outside_project' });
});

test("a tool's own folder does not become the project", () => {
  expect(judge('shell', { command: 'rm -rf data', workdir: '/srv/db' }, {})?.rule).toBe('delete_outside_project');
});

test('reads a tool that is only called a shell as PowerShell too, on Windows', () => {
  const context = { cwd: 'C:\\Users\\dev\\app' };
  expect(judge('Shell', { command: 'Remove-Item -Recurse C:\\Data' }, context)?.rule).toBe('delete_outside_project');
  expect(judge('Shell', { command: 'if (Test-Path dist) { Remove-Item -Recurse dist }' }, context)).toBeUndefined();
});

test('takes more tools by name', () => {
  const guard = new ShellGuard({ tools: ['Run-On-Server'] });
  expect(judge('run-on-server', { script: HARMFUL })).toBeUndefined();
  expect(judge('mcp__ops__run-on-server', { script: HARMFUL }, CONTEXT, guard)?.decision).toBe('ask');
  expect(() => new ShellGuard({ tools: 'bash' as never })).toThrow('"tools" must be a list of non-empty strings');
});

test('asks when a shell tool holds no command that it can find', () => {
  expect(judge('Bash', { line: HARMFUL })?.rule).toBe('unparsable');
});

test('lets keys be typed into a program that is no shell', () => {
  expect(judge('write_stdin', { chars: "print('a')\n" })).toBeUndefined();
});

test('a yes settles that command in that folder, and no other', () => {
  const context = approving(judge('Bash', { command: HARMFUL })?.settles);
  expect(judge('Bash', { command: HARMFUL }, context)).toBeUndefined();
  expect(judge('Bash', { command: 'rm -rf /srv' }, context)?.decision).toBe('ask');
  expect(judge('Bash', { command: HARMFUL, cwd: 'src' }, context)?.decision).toBe('ask');
});

test('one question names and settles all that a command would do', () => {
  const command = `${HARMFUL}; git push -f`;
  const ruling = judge('Bash', { command });
  expect(ruling?.reason).toMatch(/outside the project.*history in git/);
  expect(judge('Bash', { command }, approving(ruling?.settles))).toBeUndefined();
});

test.each([
  ['Bash', { command: 'git status' }, 'read'],
  ['Bash', { command: 'curl https://example.com' }, 'fetch'],
  ['Bash', { command: 'npm test' }, 'write'],
  ['write_stdin', { chars: 'ls\n' }, 'write'],
  ['send_mail', { command: 'ls' }, undefined],
])('the effect of %s with %j is %s', (name, args, effect) => {
  expect(new ShellGuard().effectOf({ name, args, restored: [] }, CONTEXT)).toBe(effect);
});

const patch = (path: string): string => `*** Begin Patch\n*** Update File: ${path}\n@@\n-a\n+b\n*** End Patch`;

test.each([
  ['Write', { file_path: '/home/dev/app/.claude/settings.json', content: '{}' }, 'change_agent_settings'],
  ['Edit', { file_path: 'C:\\Users\\dev\\.Cursor\\hooks.json' }, 'change_agent_settings'],
  ['replace', { file_path: 'src/../.gemini/settings.json' }, 'change_agent_settings'],
  ['apply_patch', { command: patch('.codex/config.toml') }, 'change_agent_settings'],
  ['apply_patch', patch('.mcp.json'), 'change_agent_settings'],
  ['mcp__fs__move_file', { source: '.claude', destination: 'old' }, 'change_agent_settings'],
  ['mcp__fs__copy_file', { source: 'a.json', destination: '.mcp.json' }, 'change_agent_settings'],
  ['delete_file', { target_file: 'phpclaw.config.json' }, 'change_guards'],
  ['write_file', { path: '~/.config/phpclaw/config.json' }, 'change_guards'],
  ['MultiEdit', { file_path: 'node_modules/@phpclaw/core/dist/index.js' }, 'change_guards'],
  ['NotebookEdit', { notebook_path: '/home/dev/.bashrc' }, 'persistence'],
  ['Write', { file_path: `${'./'.repeat(5000)}.git/hooks/pre-push` }, 'persistence'],
  ['Read', { file_path: '/home/dev/.ssh/id_ed25519' }, 'read_credentials'],
  ['Grep', { pattern: 'key', path: '/home/dev/.aws' }, 'read_credentials'],
  ['mcp__fs__read_multiple_files', { paths: ['a.ts', '~/.local/state/phpclaw/secret'] }, 'read_credentials'],
])('asks about the files of %s (%#)', (name, args, rule) => {
  expect(judge(name, args)).toMatchObject({ decision: 'ask', rule });
});

test.each([
  ['Read', { file_path: '/home/dev/app/.env' }],
  ['Read', { file_path: '/home/dev/app/.claude/settings.json' }],
  ['Read', { file_path: '/home/dev/.ssh/id_ed25519.pub' }],
  ['Write', { file_path: '/home/dev/app/docs/a.md', content: `${HARMFUL}\n${patch('.mcp.json')}` }],
  ['Edit', { file_path: '/home/dev/app/CLAUDE.md', old_string: '~/.bashrc', new_string: '.mcp.json' }],
  ['apply_patch', { command: patch('src/settings.json') }],
  ['list_directory', { path: '/home/dev/.ssh' }],
  ['Write', { file_path: '.husky/pre-commit', content: 'npx lint-staged\n' }],
  ['str_replace_editor', { command: 'view', path: 'src/a.ts' }],
  ['apply_patch', { command: patch('clean.sh').replace('-a', ` ${HARMFUL}`) }],
  ['mcp__redis__run', { command: "SET motto it's (fine" }],
  ['mcp__db__query', { command: 'SELECT count(*) FROM users WHERE age > 3' }],
])('says nothing about %s with %j', (name, args) => {
  expect(judge(name, args)).toBeUndefined();
});

test('a yes to one change of a file is no yes to another', () => {
  const args = { file_path: '.mcp.json', content: '{}' };
  const context = approving(judge('Write', args)?.settles);
  expect(judge('Write', args, context)).toBeUndefined();
  expect(judge('Write', { ...args, content: '[]' }, context)?.decision).toBe('ask');
});
