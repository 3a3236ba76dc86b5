import type { AgentEvents } from './agent-events.js';
import type { Action, Finding, Stage } from '../findings/finding.js';

/** What every `guard.*` event says. A field that is not known is `undefined`. */
type Decision = {
  /** ISO 8601. */
  time: string;
  caller_id?: string;
  tenant?: string;
  request_id?: string;
  tool_name?: string;
  stage: Stage;
  /** The name of the guard's class. */
  guard?: string;
  guard_key: string;
  rule: string;
  score?: number;
};

type GuardEvents = {
  /** `message` is the text, with its personal data and secrets starred out. */
  'guard.blocked': Decision & { message: string; reason: string; code: string; findings: Finding[]; source?: string };
  /** Text was masked or redacted. Redaction of tool output has its own event. */
  'guard.cleaned': Decision & { action: Action };
  /** What a guard would have done, had it not been monitoring. */
  'guard.monitored': Decision & { findings: Finding[]; would: Exclude<Action, 'monitor'> | 'ask' };
  /** A tool call needed a person's approval. `approved` is absent when the exchange had nobody to ask; a `late` answer may follow. */
  'guard.asked': Decision & { reason: string; approved?: boolean; late?: true };
  'guard.rate_limit_exceeded': Decision & {
    caller_id: string;
    count: number;
    max_requests: number;
    window_seconds: number;
  };
  'guard.tool_output_redacted': Decision & { tool_name: string; pattern: string };
};

/** The fields of each built-in event. Merge into this interface to type events of your own. */
export interface HookEvents extends GuardEvents, AgentEvents {}

export type HookEventName = keyof HookEvents | '*' | (string & {});

export type HookEvent<Name extends string = string> = (Name extends keyof HookEvents
  ? HookEvents[Name]
  : Record<string, unknown>) & {
  event: Name extends '*' ? string : Name;
  run_id?: string;
  parent_run_id?: string;
  caller_id?: string;
  tenant?: string;
  conversation_id?: string;
  streaming?: boolean;
};

export type HookListener<Name extends string = string> = (event: HookEvent<Name>) => unknown;
