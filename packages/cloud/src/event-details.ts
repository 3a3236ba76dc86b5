import type { HookEvent } from '@phpclaw/core';
import { maskBlockedText } from './blocked-text.js';
import { concealValue } from './conceal.js';
import { Sanitizer } from './sanitizer.js';
import { isDecision } from './wire.js';

const MAX_FINDINGS = 20;
const JUDGED_TEXT = Symbol.for('phpclaw.judgedText');
const OWNER = ['caller_id', 'tenant', 'request_id', 'tool_call_id'];
const DECISION = 'tool_name stage guard guard_key rule score action would approved late code reason'.split(' ');

export type Privacy = { disable: readonly string[]; blockedText: boolean };

/** The text that was blocked, or would have been, if the settings let it leave. */
function postableText(decision: HookEvent<'guard.blocked'>, { disable, blockedText }: Privacy): string | undefined {
  if (!blockedText || disable.includes('hide_inputs')) return undefined;
  if (disable.includes('hide_outputs') && ['output', 'tool_output'].includes(decision.stage)) return undefined;
  const text: unknown = Reflect.get(decision.findings, JUDGED_TEXT);
  // A block of a whole call has no text, and repeats its reason.
  return typeof text === 'string' && text !== '' && text !== decision.reason ? text : undefined;
}

/** The fields that the `details` extension adds to an event's body. */
export function detailsOf(event: HookEvent, privacy: Privacy): Record<string, unknown> {
  const sanitizer = new Sanitizer(new Set());
  const details: Record<string, unknown> = { time: new Date().toISOString() };
  for (const name of isDecision(event.event) ? [...OWNER, ...DECISION] : OWNER) {
    if (event[name] !== undefined) details[name] = sanitizer.field(name, () => event[name]);
  }
  if (details.reason) details.reason = concealValue(details.reason);
  if (!isDecision(event.event) || !Array.isArray(event.findings)) return details;

  const decision = event as HookEvent<'guard.blocked'>;
  // A finding's path is left out: it is made of the data's own keys.
  details.findings = decision.findings
    .slice(0, MAX_FINDINGS)
    .map(({ rule, start, end, score }) => ({ rule, start, end, score }));
  const text = postableText(decision, privacy);
  return text ? { ...details, ...maskBlockedText(text, decision.guard_key, decision.findings) } : details;
}
