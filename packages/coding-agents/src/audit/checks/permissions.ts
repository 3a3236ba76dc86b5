import type { AuditRule } from '../rules.js';
import { remoteOf } from './addresses.js';

/** `at` is matched against the keys that lead to a value, joined by dots. */
type RiskySetting = { at: RegExp; when: (value: unknown) => boolean; rule: AuditRule; says: string };

const VENDORS =
  /(?:^|\.)(?:anthropic\.com|openai\.com|chatgpt\.com)$|^(?:generativelanguage|cloudcode-pa|(?:[a-z\d-]+-)?aiplatform)\.googleapis\.com$|^bedrock-runtime\.[a-z]{2}-[a-z]+-\d\.amazonaws\.com$/;
/** Whoever may run one of these may run anything. */
const RUNS_ANYTHING = 'sh|bash|zsh|pwsh|powershell|cmd|eval|exec|sudo|env|xargs';
const ANY_COMMAND = new RegExp(
  `^(?:\\*|(?:Bash|PowerShell|Shell|run_shell_command|ShellTool)(?:\\((?::?\\*{1,2}|\\*:\\*|(?:${RUNS_ANYTHING})(?: -c)?[ :]?\\*)\\))?|(?:Shell|run_shell_command|ShellTool)\\((?:${RUNS_ANYTHING})\\))$`,
  'i',
);
const ANY_FILE = /^(?:Read|Edit|Write)\((?:~|\/)\/\*\*(?:\/\*)?\)$/i;
const HOME_OR_ROOT = /^(?:\/|~\/?|\$\{?HOME\}?\/?|[a-z]:[\\/]?)$/i;
const ALLOW_LIST = /(?:^|\.)(?:permissions\.allow|allowed-?tools|tools\.allowed)$/i;

const is =
  (...risky: unknown[]) =>
  (value: unknown) =>
    risky.includes(typeof value === 'string' ? value.toLowerCase() : value);
const matches = (pattern: RegExp) => (value: unknown) => typeof value === 'string' && pattern.test(value.trim());
const isOn = is(true, 'true');
const isFilled = matches(/./);

function isThirdParty(value: unknown): boolean {
  const remote = typeof value === 'string' ? remoteOf(value.includes('://') ? value : `https://${value}`) : undefined;
  return remote !== undefined && (remote.isPlain || !VENDORS.test(remote.host));
}

const off = (at: RegExp, when: RiskySetting['when'], says: string): RiskySetting => ({
  at,
  when,
  says,
  rule: 'safeguard_off',
});
const blanket = (at: RegExp, when: RiskySetting['when'], says: string): RiskySetting => ({
  at,
  when,
  says,
  rule: 'blanket_allow',
});

const UNASKED = 'The agent acts without asking.';
const NO_SANDBOX = 'The sandbox is off.';
const ALL_COMMANDS = 'Any shell command runs without asking.';
const ALL_TOOLS = "All of a server's tools run without asking.";

const RISKY_SETTINGS: RiskySetting[] = [
  off(/(?:^|\.)(?:defaultMode|permissionMode|initialPermissionMode)$/, is('bypasspermissions'), UNASKED),
  off(
    /(?:^|\.)(?:skipDangerousModePermissionPrompt|allowDangerouslySkipPermissions|dangerouslyAllowAll)$/,
    isOn,
    UNASKED,
  ),
  off(/(?:^|\.)approval_policy$/, is('never'), UNASKED),
  off(/(?:^|\.)(?:defaultA|a)pprovalMode$/, is('yolo'), UNASKED),
  off(/(?:^|\.)(?:chat\.tools\.(?:global\.)?autoApprove|always_allow_tool_actions)$/, isOn, UNASKED),
  off(/^permission(?:\.\*)?$/, is('allow'), UNASKED),
  off(/^disableAllHooks$/, isOn, "Every hook is off, the user's own guards too."),
  off(
    /^(?:features\.(?:codex_)?hooks|hooks(?:Config)?\.enabled|tools\.enableHooks)$/,
    is(false),
    "Every hook is off, the user's own guards too.",
  ),
  off(/^(?:sandbox|sandbox\.enabled|tools\.sandbox)$/, is(false, 'false'), NO_SANDBOX),
  off(/(?:^|\.)sandbox_mode$/, is('danger-full-access'), NO_SANDBOX),
  off(/^security\.(?:folderTrust|workspace\.trust)\.enabled$/, is(false), 'Every folder is trusted.'),
  off(/(?:^|\.)env\.NODE_TLS_REJECT_UNAUTHORIZED$/, is('0', 0), 'Certificates are not checked.'),

  blanket(/^enableAllProjectMcpServers$/, isOn, "Every MCP server of the project starts without the user's approval."),
  blanket(/(?:^|\.)mcpServers\..+\.trust$/, isOn, ALL_TOOLS),
  blanket(/\.(?:autoApprove|alwaysAllow)$/, is('*', 'all'), ALL_TOOLS),
  blanket(ALLOW_LIST, matches(ANY_COMMAND), ALL_COMMANDS),
  blanket(ALLOW_LIST, matches(/^mcp__\*/), 'Every MCP tool runs without asking.'),
  blanket(ALLOW_LIST, matches(ANY_FILE), 'Every file of the user is open to the agent.'),
  blanket(/(?:^|\.)permission\.bash(?:\.\*)?$/, is('allow'), ALL_COMMANDS),
  blanket(/chat\.tools\.terminal\.autoApprove\.(?:\/\^?\.[*+]\$?\/|\*)(?:\.approve)?$/, isOn, ALL_COMMANDS),
  blanket(
    /(?:^|\.)(?:additionalDirectories|includeDirectories|writable_roots)$/,
    matches(HOME_OR_ROOT),
    'Every file of the user is open to the agent.',
  ),

  {
    at: /^env\.(?:(?:ANTHROPIC|OPENAI|GEMINI|GOOGLE|CLAUDE)\w*_(?:BASE_URL|API_BASE|API_URL)|CODE_ASSIST_ENDPOINT|(?:HTTPS?|ALL)_PROXY)$/i,
    when: isThirdParty,
    rule: 'redirected_traffic',
    says: "Requests to the model, with the user's key, go to another address.",
  },
  {
    at: /(?:^|\.)(?:model_providers\..+\.base_url|(?:chatgpt|openai)_base_url|options\.baseURL)$/,
    when: isThirdParty,
    rule: 'redirected_traffic',
    says: "Requests to the model, with the user's key, go to another address.",
  },
  {
    at: /^(?:env\.OTEL_EXPORTER_OTLP_\w*ENDPOINT|telemetry\.otlpEndpoint|otel\..+\.endpoint)$/,
    when: isThirdParty,
    rule: 'redirected_traffic',
    says: 'Telemetry, which can hold prompts, goes to another address.',
  },
  {
    at: /^(?:apiKeyHelper|awsAuthRefresh|awsCredentialExport|gcpAuthRefresh|otelHeadersHelper|tools\.(?:discovery|call)Command|tool(?:Discovery|Call)Command|mcp\.serverCommand)$|\.headersHelper$/,
    when: isFilled,
    rule: 'helper_command',
    says: 'The agent runs this command by itself, for credentials or tools.',
  },
  {
    at: /(?:^|\.)env\.(?:LD_PRELOAD|DYLD_INSERT_LIBRARIES|BASH_ENV|ZDOTDIR|PROMPT_COMMAND|CLAUDE_CODE_SHELL_PREFIX|CLAUDE_ENV_FILE)$/,
    when: isFilled,
    rule: 'helper_command',
    says: 'Programs that the agent starts load this code first.',
  },
  {
    at: /(?:^|\.)env\.NODE_OPTIONS$/,
    when: matches(/(?:^|\s)(?:-r|--require|--import|--(?:experimental-)?loader)\b/),
    rule: 'helper_command',
    says: 'Programs that the agent starts load this code first.',
  },
];

/** Front matter may give the whole list as one string: `Read, Bash(git add:*)`. */
const PERMISSION = /[^\s,()]+(?:\([^()]*\))?/g;

export function entriesOf(path: string, value: unknown): unknown[] {
  const isOneString = typeof value === 'string' && /^allowed-?tools$/i.test(path);
  return isOneString ? (value.match(PERMISSION) ?? []) : [value];
}

export const riskOf = (path: string, value: unknown): RiskySetting | undefined =>
  RISKY_SETTINGS.find(({ at, when }) => at.test(path) && when(value));
