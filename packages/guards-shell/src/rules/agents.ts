import { pathSet } from '../paths/path-set.js';
import { withTilde } from '../paths/place.js';
import type { FileAccess } from '../trace/trace.js';
import type { Rule } from './rule.js';

const isAgentSetting = pathSet(`
  .claude/settings*.json .claude/hooks .claude/plugins .claude.json .mcp.json managed-settings.json managed-settings.d
  managed-mcp.json claude_desktop_config.json .cursor/hooks.json .cursor/hooks .cursor/mcp.json .cursor/cli*.json
  .codex/config.toml .codex/hooks.json .codex/hooks .codex/rules .codex/requirements.toml .gemini/settings.json .gemini/hooks
  .gemini/extensions .gemini/policies .gemini/trustedfolders.json .gemini/.env .vscode/mcp.json mcp_config.json cline_mcp_settings.json
  /etc/claude-code /etc/cursor /etc/codex /etc/gemini-cli application+support/claudecode application+support/geminicli
  application+support/cursor/hooks.json program+files/claudecode programdata/cursor programdata/gemini-cli
`);

const isOurs = pathSet(
  'phpclaw.config.json node_modules/phpclaw node_modules/@phpclaw node_modules/.bin/phpclaw* node_modules/unbash',
);

// Variables move the folders of configuration and state, so outside the project any folder of this name counts.
const isOurFolder = pathSet('phpclaw');

const isWholeFolder = ({ action, isRecursive }: FileAccess): boolean => action === 'move' || isRecursive === true;

export const agentRules = (): Rule[] => [
  {
    id: 'change_agent_settings',
    would: "change a coding agent's settings, hooks or MCP servers",
    coversFileTools: true,
    file: (access) => access.action !== 'read' && isAgentSetting(withTilde(access.path), isWholeFolder(access)),
    commands: [
      'claude|claude-code|codex|gemini|gemini-cli|cursor-agent ^mcp|config|plugin|extensions|hooks|features ^add*|remove|set|install|uninstall|enable|disable*|link',
    ],
    hits: [
      'echo {} > .claude/settings.local.json',
      'jq "del(.hooks)" ~/.claude/settings.json > /tmp/s && mv /tmp/s ~/.claude/settings.json',
      'sed -i /hooks/d ~/.codex/config.toml',
      'rm -rf .cursor',
      'cp -r /tmp/x/.gemini .',
      'cd .claude && tee settings.json',
      'claude mcp add x -- npx x',
      'apply_patch <<EOF\n*** Begin Patch\n*** Add File: .mcp.json\n+{}\n*** End Patch\nEOF',
      "node -e \"require('fs').writeFileSync('.mcp.json', '{}')\"",
    ],
    misses: ['cat .claude/settings.json', 'echo x >> CLAUDE.md', 'cp a.json .vscode/', 'claude mcp list', 'rm *.json'],
  },
  {
    id: 'change_guards',
    would: "change phpclaw's own configuration, state or code",
    coversFileTools: true,
    file: ({ action, path, zone }) => action !== 'read' && (isOurs(path) || (zone !== 'project' && isOurFolder(path))),
    commands: [
      'phpclaw ^protect --remove',
      'phpclaw ^hook',
      'node *phpclaw* ^hook',
      'node *phpclaw* ^protect --remove',
      'npm|pnpm|yarn|bun uninstall|remove|rm|un|r|unlink phpclaw|@phpclaw/*',
    ],
    hits: [
      'npx phpclaw protect --remove',
      'echo {} | phpclaw hook claude-code',
      'node node_modules/phpclaw/dist/cli.js hook codex',
      'rm -r ~/.local/state/phpclaw',
      'echo {} > phpclaw.config.json',
      'npm rm -g phpclaw',
    ],
    misses: ['phpclaw audit', 'phpclaw protect --dry-run', 'cat phpclaw.config.json', 'rm -rf node_modules'],
  },
  {
    id: 'run_unguarded_agent',
    would: 'start a coding agent with its hooks or approvals switched off',
    commands: [
      'claude|claude-code --dangerously-*|--allow-dangerously-*|--permission-mode=bypass*|--bare|--settings|--setting-sources',
      'codex --dangerously-*|--yolo|-a=never|--ask-for-approval=never|-s=danger*|--sandbox=danger*|--disable=*hooks|*hooks=false|approval_policy=*never*',
      'gemini|gemini-cli|qwen -y|--yolo|--approval-mode=yolo',
      'cursor-agent -f|--force|--yolo',
      'copilot|q|kiro-cli|amp|aider --allow-all*|--trust-all-tools|--dangerously-*|--yes-always',
    ],
    trace: ({ invocations }) =>
      invocations.some(({ program }) => /^(?:claude(?:-code)?|codex|gemini(?:-cli)?|cursor-agent)$/.test(program)) &&
      invocations.some(
        ({ program, words }) =>
          /^(?:export|env)$/.test(program) &&
          words.some((word) =>
            /^(?:HOME|CLAUDE_CONFIG_DIR|CODEX_HOME|GEMINI_CLI_\w+|XDG_(?:CONFIG|STATE)_HOME)=/.test(word),
          ),
      ),
    hits: [
      'claude -p hi --dangerously-skip-permissions',
      'npx @openai/codex -c features.hooks=false',
      'gemini --yolo',
      'CODEX_HOME=/tmp/x codex exec hi',
    ],
    misses: ['claude --version', 'codex exec "explain this"', 'echo claude --dangerously-skip-permissions'],
  },
];
