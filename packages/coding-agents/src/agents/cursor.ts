import { ignoring, type Call, type Json, type Protocol, type Result } from './agent.js';
import { toolOf } from './claude-code.js';
import { shownOf, withUnshown } from './unshown.js';

// Which of the two messages the model is given differs between versions.
const decision = (permission: string, reason: string): Json => ({
  permission,
  user_message: reason,
  agent_message: reason,
});

const deny = (reason: string): Json => decision('deny', reason);
const warn = (additional_context: string): Json => ({ additional_context });

/** Some fields hold JSON as a string, and some plain text. */
function parsed(field: unknown): unknown {
  try {
    return typeof field === 'string' && /^\s*[[{]/.test(field) ? JSON.parse(field) : field;
  } catch {
    return field;
  }
}

/** These two events can ask, but cannot fill in a masked value. */
function askingCall(name: unknown, args: unknown): Call {
  return { kind: 'call', name, args, deny, ask: (reason) => decision('ask', reason) };
}

function result(event: Json): Result {
  const output = parsed(event.tool_output);
  const name = String(event.tool_name);
  const read = { kind: 'result', ...toolOf(event), id: undefined, value: shownOf(output) } as const;
  if (name === 'Shell')
    return { ...read, args: { command: (read.args as Json | undefined)?.command }, warn, deny: warn };
  if (!name.startsWith('MCP:')) return { ...read, warn, deny: warn };
  return {
    ...read,
    ...{ name: name.slice('MCP:'.length), args: parsed(read.args) },
    replace: (cleaned, notice) => ({ updated_mcp_tool_output: withUnshown(cleaned, output), ...warn(notice) }),
    deny: (text) => ({ updated_mcp_tool_output: { content: [{ type: 'text', text }] } }),
  };
}

export const cursor: Protocol = {
  events: {
    beforeSubmitPrompt: (event) => ({
      kind: 'prompt',
      text: event.prompt,
      deny: (user_message) => ({ continue: false, user_message }),
      tell: (user_message) => ({ continue: true, user_message }),
    }),
    beforeShellExecution: ({ command }) => askingCall('Shell', typeof command === 'string' ? { command } : undefined),
    beforeMCPExecution: (event) => askingCall(event.tool_name, parsed(event.tool_input)),
    preToolUse: (event) => ({
      kind: 'call',
      ...toolOf(event),
      deny,
      rewrite: (updated_input) => ({ updated_input }),
    }),
    beforeReadFile: ({ file_path, content }) => ({
      kind: 'result',
      ...{ name: 'Read', args: { file_path } },
      value: content,
      deny,
    }),
    postToolUse: result,
    ...ignoring('sessionStart', 'sessionEnd', 'stop', 'subagentStart', 'subagentStop', 'preCompact'),
    ...ignoring('afterShellExecution', 'afterMCPExecution', 'afterFileEdit', 'afterAgentResponse', 'afterAgentThought'),
  },
  silence: (step) => (step?.kind === 'prompt' ? { continue: true } : {}),
  refuse: (reason) => ({ ...deny(reason), continue: false }),
  session: (event) => event.conversation_id,
  project: ({ workspace_roots: roots }) => (Array.isArray(roots) ? (roots[0] as unknown) : undefined),
};
