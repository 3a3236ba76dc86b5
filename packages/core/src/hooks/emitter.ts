import type { HookEvents } from './events.js';

export type Emit = <Name extends string>(
  event: Name,
  data: Name extends keyof HookEvents ? HookEvents[Name] : Record<string, unknown>,
) => void;

/** The fields that say whose run an event belongs to. One that is not known is left out. */
export function ownerOf({ callerId, tenant }: { callerId?: string; tenant?: string }): object {
  return { ...(callerId !== undefined && { caller_id: callerId }), ...(tenant !== undefined && { tenant }) };
}
