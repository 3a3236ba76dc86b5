import type { HookEvents } from './events.js';
import { globalHooks } from './hook-registry.js';
import { notify, type Subscription } from './listeners.js';

export type Emit = <Name extends string>(
  event: Name,
  data: Name extends keyof HookEvents ? HookEvents[Name] : Record<string, unknown>,
) => void;

/** Fires to one agent's listeners and to `HookRegistry`'s, adding `scope` to every event. */
export function emitter(own: () => readonly Subscription[], scope: object = {}): Emit {
  return (event, data) => notify([...own(), ...globalHooks.subscriptions], event, { ...data, ...scope });
}

/** The fields that say whose run an event belongs to. One that is not known is left out. */
export function ownerOf({ callerId, tenant }: { callerId?: string; tenant?: string }): object {
  return { ...(callerId !== undefined && { caller_id: callerId }), ...(tenant !== undefined && { tenant }) };
}
