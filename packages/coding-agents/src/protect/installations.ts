// Where each agent keeps its hooks, what ours look like there, and what they give.
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Json } from '../agents/agent.js';
import type { AgentName } from '../agents/protocols.js';

const TIMEOUT_SECONDS = 60;

export type Installation = {
  title: string;
  /** Its command, and the name of its folder in a home or a project. */
  program: string;
  folder: string;
  /** The user's folder, if a variable moves it. */
  movedTo?(): string | undefined;
  file: string;
  /** What the file needs beside its hooks. */
  requires?: Json;
  /** By event, the item of its list that runs `command`. */
  hooks(command: string): Record<string, Json>;
  /** A setting, in one of the agent's files, that turns every hook off. */
  offSwitch?: { files: string[]; pattern: RegExp; name: string };
  gives: string;
  misses: string;
  nextStep?: string;
};

/** Any other status lets the call run, so one for a missing program or a crash becomes 2. */
const failingClosed = (command: string): string => (process.platform === 'win32' ? command : `${command} || exit 2`);

function groups(events: string[], command: string, fields: Json): Record<string, Json> {
  const group = { hooks: [{ type: 'command', command: failingClosed(command), ...fields }] };
  return Object.fromEntries(events.map((event) => [event, group]));
}

const CLEANS = 'masks secrets and cuts planted instructions in results';
const BY_CODE = 'Where it would ask, it denies with a code that you can reply with.';
// Commands and MCP tools have events of their own, which can ask.
const CURSOR_TOOLS = '^(?:Read|Write|Edit|StrReplace|Delete|Grep|Task|WebFetch|WebSearch)$';

export const INSTALLATIONS: Record<AgentName, Installation> = {
  'claude-code': {
    title: 'Claude Code',
    program: 'claude',
    folder: '.claude',
    movedTo: () => process.env.CLAUDE_CONFIG_DIR,
    file: 'settings.json',
    hooks: (command) =>
      groups(['UserPromptSubmit', 'PreToolUse', 'PostToolUse', 'PostToolUseFailure'], command, {
        timeout: TIMEOUT_SECONDS,
      }),
    offSwitch: {
      files: ['settings.json', 'settings.local.json'],
      pattern: /"disableAllHooks"\s*:\s*true/,
      name: 'disableAllHooks',
    },
    gives: `Judges every tool call and asks you about a risky one; ${CLEANS}.`,
    misses:
      'files that you name with @, and CLAUDE.md. It sees what a failed command or MCP call gives, but cannot clean it.',
  },
  codex: {
    title: 'Codex',
    program: 'codex',
    folder: '.codex',
    movedTo: () => process.env.CODEX_HOME,
    file: 'hooks.json',
    hooks: (command) =>
      groups(['UserPromptSubmit', 'PreToolUse', 'PostToolUse'], command, { timeout: TIMEOUT_SECONDS }),
    offSwitch: { files: ['config.toml'], pattern: /^[ \t]*(?:features\.)?hooks *= *false/m, name: 'hooks = false' },
    gives: `Judges commands, patches and MCP calls; ${CLEANS}. ${BY_CODE}`,
    misses: 'web search, AGENTS.md, and what is typed into a command that is already running.',
    nextStep: 'Codex skips new hooks until you trust them: start it and type /hooks.',
  },
  cursor: {
    title: 'Cursor',
    program: 'cursor',
    folder: '.cursor',
    file: 'hooks.json',
    requires: { version: 1 },
    hooks(command) {
      const hook = { command, timeout: TIMEOUT_SECONDS, failClosed: true };
      return {
        ...{ beforeSubmitPrompt: hook, beforeShellExecution: hook, beforeMCPExecution: hook, beforeReadFile: hook },
        ...{ preToolUse: { ...hook, matcher: CURSOR_TOOLS }, postToolUse: hook },
      };
    },
    gives: 'Judges commands, edits and MCP calls; cleans MCP results; refuses to read a file that holds a secret.',
    misses: 'rules, attachments and indexing. It sees the output of a command, but cannot clean it.',
  },
  gemini: {
    title: 'Gemini CLI',
    program: 'gemini',
    folder: '.gemini',
    movedTo: () => process.env.GEMINI_CLI_HOME && join(process.env.GEMINI_CLI_HOME, '.gemini'),
    file: 'settings.json',
    hooks: (command) =>
      groups(['BeforeAgent', 'BeforeTool', 'AfterTool'], command, { name: 'phpclaw', timeout: TIMEOUT_SECONDS * 1000 }),
    offSwitch: {
      files: ['settings.json'],
      pattern: /"hooksConfig"\s*:\s*\{[^{}]{0,1000}"enabled"\s*:\s*false/,
      name: 'hooksConfig.enabled',
    },
    gives: `Judges every tool call; ${CLEANS}. ${BY_CODE}`,
    misses: 'files that you name with @, and GEMINI.md.',
  },
};

export const userFolderOf = (installation: Installation): string =>
  installation.movedTo?.() || join(homedir(), installation.folder);
