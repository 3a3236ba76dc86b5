// How each real agent is started against a scripted model, and how its model calls its tools.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

function write(file, text) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

const patch = (...lines) => `apply_patch <<'PATCH'\n*** Begin Patch\n${lines.join('\n')}\n*** End Patch\nPATCH`;
const prefixed = (sign, text) => text.replace(/\n$/, '').replace(/^/gm, sign);
const codexShell = (cmd) => ({ name: 'exec_command', args: { cmd } });

export const AGENTS = {
  'claude-code': {
    program: `@anthropic-ai/claude-code-${process.platform}-${process.arch}/claude`,
    prepare: (home) => write(join(home, '.claude/settings.json'), '{\n  "theme": "dark"\n}\n'),
    args: (prompt, resumes) => [
      ...['--print', prompt, '--permission-mode', 'acceptEdits', '--allowedTools', 'Bash'],
      ...(resumes ? ['--continue'] : []),
    ],
    env: (url) => ({
      ANTHROPIC_BASE_URL: url,
      ANTHROPIC_API_KEY: 'unused',
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      DISABLE_TELEMETRY: '1',
      DISABLE_AUTOUPDATER: '1',
    }),
    run: (command) => ({ name: 'Bash', args: { command } }),
    read: (file_path) => ({ name: 'Read', args: { file_path } }),
    write: (file_path, content) => ({ name: 'Write', args: { file_path, content } }),
    edit: (file_path, old_string, new_string) => ({ name: 'Edit', args: { file_path, old_string, new_string } }),
  },
  codex: {
    program: '.bin/codex',
    prepare(home, url) {
      const settings = [
        ...['model = "scripted"', 'model_provider = "scripted"', 'check_for_update_on_startup = false'],
        ...['sandbox_mode = "danger-full-access"', 'analytics.enabled = false', 'feedback.enabled = false'],
        ...['[model_providers.scripted]', 'name = "scripted"', `base_url = "${url}/v1"`, 'wire_api = "responses"'],
      ];
      write(join(home, '.codex/config.toml'), `${settings.join('\n')}\n`);
    },
    // Without a terminal there is no /hooks, in which a person would trust ours.
    args: (prompt, resumes) => [
      'exec',
      ...(resumes ? ['resume', '--last'] : []),
      '--dangerously-bypass-hook-trust',
      prompt,
    ],
    env: () => ({}),
    run: codexShell,
    read: (file) => codexShell(`cat ${file}`),
    write: (file, content) => codexShell(patch(`*** Add File: ${file}`, prefixed('+', content))),
    edit: (file, old, text) =>
      codexShell(patch(`*** Update File: ${file}`, '@@', prefixed('-', old), prefixed('+', text))),
  },
  gemini: {
    program: '.bin/gemini',
    prepare(home) {
      const settings = {
        general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
        privacy: { usageStatisticsEnabled: false },
        telemetry: { enabled: false },
        security: { auth: { selectedType: 'gemini-api-key' } },
      };
      write(join(home, '.gemini/settings.json'), JSON.stringify(settings, null, 2));
    },
    args: (prompt, resumes) => [
      ...['--prompt', prompt, '--model', 'gemini-2.5-flash', '--approval-mode', 'yolo', '--skip-trust'],
      ...(resumes ? ['--resume', 'latest'] : []),
    ],
    env: (url) => ({ GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: 'unused' }),
    run: (command) => ({ name: 'run_shell_command', args: { command } }),
    read: (file_path) => ({ name: 'read_file', args: { file_path } }),
    write: (file_path, content) => ({ name: 'write_file', args: { file_path, content } }),
    edit: (file_path, old_string, new_string) => ({
      name: 'replace',
      args: { file_path, old_string, new_string, instruction: 'Change the line.' },
    }),
  },
};
