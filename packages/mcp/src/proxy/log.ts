import { appendFileSync, openSync } from 'node:fs';
import { HookRegistry, type Exchange, type HookEvent } from '@phpclaw/core';

export const log = (text: string): void => console.error(`phpclaw-mcp: ${text.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, ' ')}`);

const DECISIONS: Record<string, string> = {
  'guard.blocked': 'block',
  'guard.asked': 'ask',
  'guard.monitored': 'monitor',
  'guard.tool_output_redacted': 'redact',
};

type Fields = Record<string, string | undefined>;

function describe(event: HookEvent, decision: string): string {
  const { guard_key, rule, stage, tool_name, reason } = event as Fields;
  const found = `${guard_key} found ${rule} at ${stage}.${tool_name ? ` Tool: ${tool_name}.` : ''}`;
  if (decision === 'block') return `Blocked: ${found} ${reason}`;
  if (decision === 'ask') return `${event.approved ? 'Approved' : 'Needs approval'}: ${found}`;
  return `${{ monitor: 'Monitored', mask: 'Masked' }[decision] ?? 'Redacted'}: ${found}`;
}

function openAudit(file: string): number {
  try {
    return openSync(file, 'a', 0o600);
  } catch (error) {
    throw new Error(
      `Cannot write the audit file ${file} (${(error as NodeJS.ErrnoException).code}). Check its folder.`,
      { cause: error },
    );
  }
}

/** Says on standard error what the guards do, and writes it to the audit file. Gives what notes an allowed call there. */
export function recordDecisions(auditFile: string | undefined): (toolName: string, exchange: Exchange) => void {
  const audit = auditFile === undefined ? undefined : openAudit(auditFile);
  const write = (entry: object): void =>
    void (audit !== undefined && appendFileSync(audit, `${JSON.stringify(entry)}\n`));
  HookRegistry.on('*', (event) => {
    const decision = event.event === 'guard.cleaned' ? String(event.action) : DECISIONS[event.event];
    if (!decision) return;
    log(describe(event, decision));
    const { time, request_id, tool_name, stage, guard_key, rule, score, reason, would, approved } = event;
    write({ time, decision, request_id, tool_name, stage, guard_key, rule, score, reason, would, approved });
  });
  // If this throws, the call is refused, so none runs unrecorded.
  return (tool_name, { requestId }) =>
    write({ time: new Date().toISOString(), decision: 'allow', request_id: requestId, tool_name });
}
