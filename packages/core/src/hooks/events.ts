import type { AgentEvents } from './agent-events.js';
import type { Action, Finding, Stage } from '../findings/finding.js';

type GuardEvents = {
  /** The only event that holds the text as it was before cleaning. */
  'guard.blocked': {
    message: string;
    reason: string;
    guard?: string;
    guard_key: string;
    code: string;
    stage: Stage;
    source?: string;
  };
  /** Text was masked or redacted. Redaction of tool output has its own event. */
  'guard.cleaned': { guard?: string; guard_key: string; stage: Stage; action: Action };
  /** What a guard would have done, had it not been monitoring. */
  'guard.monitored': { guard?: string; guard_key: string; stage: Stage; findings: Finding[] };
  'guard.rate_limit_exceeded': { caller_id: string; count: number; max_requests: number; window_seconds: number };
  'guard.tool_output_redacted': { tool_name: string; pattern: string; guard_key: string };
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
  conversation_id?: string;
  streaming?: boolean;
};

export type HookListener<Name extends string = string> = (event: HookEvent<Name>) => unknown;
