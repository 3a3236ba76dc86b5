import { ignoring, isJson, type Call, type Json, type Prompt, type Protocol, type Result } from './agent.js';
import { shownOf, withUnshown } from './unshown.js';

/** Claude Code ignores a replacement of another shape, so these keep their values. */
const SHAPE = ['type', 'mode', 'status', 'filePath'];
/** An editor's result repeats the file and the call, of which the model is shown neither. */
const EDITORS = ['Edit', 'MultiEdit', 'Write', 'NotebookEdit'];
const REPEATED = ['originalFile', 'content', 'oldString', 'newString', 'edits', 'original_file', 'updated_file'];

const EDIT_HINT = 'Edit cannot find a placeholder in a file, so leave them out of old_string.';

const specific = (hookEventName: unknown, fields: Json): Json => ({ hookSpecificOutput: { hookEventName, ...fields } });

export const permission = (permissionDecision: string, fields: Json): Json =>
  specific('PreToolUse', { permissionDecision, ...fields });

export const tell = (systemMessage: string): Json => ({ systemMessage });

export const toolOf = (event: Json): Pick<Call, 'id' | 'name' | 'args'> => ({
  id: event.tool_use_id,
  name: event.tool_name,
  args: event.tool_input,
});

export function prompt(event: Json): Prompt | undefined {
  // What a model tells its subagent is not the user's word.
  if (event.agent_id !== undefined) return undefined;
  return {
    kind: 'prompt',
    text: event.prompt,
    deny: (reason) => ({ decision: 'block', reason }),
    tell,
  };
}

function emptied(value: unknown, key?: string): unknown {
  if (typeof value === 'string') return SHAPE.includes(key!) ? value : '';
  if (Array.isArray(value)) return [];
  if (!isJson(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([name, field]) => [name, emptied(field, name)]));
}

function result(event: Json): Result {
  const { tool_response: response } = event;
  const unshown = EDITORS.includes(event.tool_name as string) ? REPEATED : [];
  const replaced = (updatedToolOutput: unknown, additionalContext: string): Json =>
    specific('PostToolUse', { updatedToolOutput, additionalContext });
  return {
    kind: 'result',
    ...toolOf(event),
    value: shownOf(response, unshown),
    replace: (cleaned, notice) => replaced(withUnshown(cleaned, response, unshown), `${notice} ${EDIT_HINT}`),
    tell,
    // The run ends too, in case the replacement is not taken.
    deny: (reason) => ({ ...replaced(emptied(response), reason), continue: false, stopReason: reason }),
  };
}

export const claudeCode: Protocol = {
  events: {
    UserPromptSubmit: prompt,
    PreToolUse: (event) => ({
      kind: 'call',
      ...toolOf(event),
      deny: (permissionDecisionReason) => permission('deny', { permissionDecisionReason }),
      ask: (permissionDecisionReason, updatedInput) => permission('ask', { permissionDecisionReason, updatedInput }),
      // With no decision, the user's own permissions still apply.
      rewrite: (updatedInput) => specific('PreToolUse', { updatedInput }),
    }),
    PostToolUse: result,
    PostToolUseFailure: (event) => ({
      kind: 'result',
      ...toolOf(event),
      value: event.error,
      warn: (additionalContext) => specific('PostToolUseFailure', { additionalContext }),
      deny: (stopReason) => ({ continue: false, stopReason }),
    }),
    ...ignoring('SessionStart', 'SessionEnd', 'Stop', 'SubagentStart', 'SubagentStop', 'Notification'),
    ...ignoring('PreCompact', 'PostCompact', 'PermissionRequest', 'InstructionsLoaded'),
  },
  silence: () => undefined,
  refuse: (permissionDecisionReason) => permission('deny', { permissionDecisionReason }),
  session: (event) => event.session_id,
  project: () => process.env.CLAUDE_PROJECT_DIR,
};
