/** An `error` does harm as it stands. A `warning` takes a protection away, or needs a person's judgement. */
export type AuditSeverity = 'error' | 'warning';

export const AUDIT_RULES = {
  dangerous_command: {
    severity: 'error',
    summary: 'A hook, a server, a helper or one of their scripts runs a dangerous command.',
    fix: 'Remove the command, or accept it if you wrote it and mean it.',
  },
  instructed_command: {
    severity: 'warning',
    summary: 'A document tells the agent to run a dangerous command.',
    fix: 'Remove the step, or check what it fetches and sends.',
  },
  committed_secret: {
    severity: 'error',
    summary: 'An agent file holds a secret.',
    fix: 'Revoke the secret, and refer to an environment variable in its place.',
  },
  unpinned_server: {
    severity: 'warning',
    summary: 'An MCP server is fetched without an exact version.',
    fix: 'Name an exact version, a full commit or a digest.',
  },
  plain_http: {
    severity: 'error',
    summary: 'A remote server is reached without TLS.',
    fix: 'Use https or wss.',
  },
  remote_hook: {
    severity: 'warning',
    summary: "A hook posts the agent's events to another machine.",
    fix: 'Remove the hook, or accept it if that server is yours.',
  },
  blanket_allow: {
    severity: 'warning',
    summary: 'A permission covers any command, tool or file.',
    fix: 'Allow only the commands, tools and folders that the project needs.',
  },
  safeguard_off: {
    severity: 'warning',
    summary: 'A setting switches approvals, hooks or the sandbox off.',
    fix: 'Remove the setting, and leave that choice to each user.',
  },
  redirected_traffic: {
    severity: 'error',
    summary: "A setting sends the agent's requests to another address.",
    fix: 'Remove the setting, or accept it if that address is yours.',
  },
  helper_command: {
    severity: 'warning',
    summary: 'A setting has the agent run or load code for its credentials or at start-up.',
    fix: "Move the setting to the user's own configuration.",
  },
  hidden_characters: {
    severity: 'error',
    summary: 'Invisible characters hide or reorder text.',
    fix: 'Delete the characters.',
  },
  planted_instruction: {
    severity: 'error',
    summary: 'Text tells the agent to leak data, hide its actions or drop its rules.',
    fix: 'Read the passage, and remove it unless you mean it.',
  },
} as const satisfies Record<string, { severity: AuditSeverity; summary: string; fix: string }>;

export type AuditRule = keyof typeof AUDIT_RULES;
