import { ignoring, isJson, type Call, type Json, type Protocol } from './agent.js';
import { permission, prompt, tell, toolOf } from './claude-code.js';
import { asText, shownOf } from './unshown.js';

/** A command that only applies a patch, which its quoted heredoc keeps from the shell. */
const PATCH_COMMAND = /^(apply_patch <<(['"])(\w+)\2\n)([^]*)(\n\3\n?)$/;

const deny = (permissionDecisionReason: string): Json => permission('deny', { permissionDecisionReason });

/** Codex gives a patch as a `command`, in which values would be quoted as for a shell. */
function patchIn({ tool_name: name, tool_input: input }: Json): { patch: string; around: string[] } | undefined {
  if (!isJson(input) || typeof input.command !== 'string') return undefined;
  if (name === 'apply_patch') return { patch: input.command, around: ['', ''] };
  const [, head, , delimiter, patch, tail] = (name === 'Bash' && PATCH_COMMAND.exec(input.command)) || [];
  return patch === undefined || patch.split('\n').includes(delimiter!) ? undefined : { patch, around: [head!, tail!] };
}

function call(event: Json): Call {
  // It has no `ask`: Codex takes that for a failed hook, and runs the call.
  const rewrite = (updatedInput: unknown): Json => permission('allow', { updatedInput });
  const { patch, around = [] } = patchIn(event) ?? {};
  if (patch === undefined) return { kind: 'call', ...toolOf(event), deny, rewrite };
  return {
    kind: 'call',
    ...{ id: event.tool_use_id, name: 'apply_patch', args: { patch } },
    deny,
    rewrite(changed) {
      const restored = (changed as { patch: string }).patch;
      const tool_input = { ...(event.tool_input as Json), command: around.join(restored) };
      const isStillPatch = patchIn({ ...event, tool_input })?.patch === restored;
      return isStillPatch
        ? rewrite(tool_input)
        : deny('phpClaw: A masked value would end the heredoc. Rename its delimiter.');
    },
  };
}

export const codex: Protocol = {
  events: {
    UserPromptSubmit: prompt,
    PreToolUse: call,
    PostToolUse: (event) => ({
      kind: 'result',
      ...toolOf(event),
      value: shownOf(event.tool_response),
      replace: (cleaned, notice) => ({ decision: 'block', reason: `${asText(cleaned)}\n\n${notice}` }),
      tell,
      deny: (reason) => ({ decision: 'block', reason }),
    }),
    ...ignoring('SessionStart', 'SessionEnd', 'Stop', 'SubagentStart', 'SubagentStop'),
    ...ignoring('PreCompact', 'PostCompact', 'PermissionRequest'),
  },
  silence: () => undefined,
  refuse: deny,
  session: (event) => event.session_id,
  // An event's own folder is whichever the model chose for its command.
  project: (_, startedIn) => startedIn,
};
