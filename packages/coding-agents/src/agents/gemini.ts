import { ignoring, isJson, type Json, type Protocol } from './agent.js';
import { tell, toolOf } from './claude-code.js';
import { asText, shownOf } from './unshown.js';

const deny = (reason: string): Json => ({ decision: 'deny', reason });

/** The rest of a response is for the terminal. The model is given an error's message in place of the content. */
function contentOf(response: unknown): unknown {
  if (!isJson(response)) return response;
  const { llmContent = '', error } = response;
  return error ? [llmContent, isJson(error) ? error.message : error] : llmContent;
}

export const gemini: Protocol = {
  events: {
    BeforeAgent: (event) => ({
      kind: 'prompt',
      text: event.prompt,
      deny,
      tell,
    }),
    // It has no `ask`: that is not documented, and a run without a terminal would wait for ever.
    BeforeTool: (event) => ({
      kind: 'call',
      ...toolOf(event),
      deny,
      rewrite: (tool_input) => ({ hookSpecificOutput: { tool_input } }),
    }),
    AfterTool: (event) => ({
      kind: 'result',
      ...toolOf(event),
      value: shownOf(contentOf(event.tool_response)),
      replace: (cleaned, notice) => deny(`${asText(cleaned)}\n\n${notice}`),
      tell,
      deny,
    }),
    ...ignoring('SessionStart', 'SessionEnd', 'AfterAgent', 'BeforeModel', 'AfterModel'),
    ...ignoring('BeforeToolSelection', 'PreCompress', 'Notification'),
  },
  silence: () => ({}),
  refuse: deny,
  session: (event) => event.session_id,
  project: () => process.env.GEMINI_PROJECT_DIR,
};
