import { ConfigError } from '../support/config-error.js';
import type { HookEvent, HookListener } from './events.js';

export type Subscription = { readonly event: string; readonly listener: HookListener; readonly priority: number };

export function subscription(event: string, listener: unknown, priority: number = 10): Subscription {
  if (typeof event !== 'string' || event === '') throw new ConfigError('A hook needs an event name, or "*" for all.');
  if (typeof listener !== 'function') throw new ConfigError(`The listener for "${event}" must be a function.`);
  if (!Number.isFinite(priority)) throw new ConfigError(`The priority of the "${event}" listener must be a number.`);
  return { event, listener: listener as HookListener, priority };
}

const SHORTEST_HIDDEN_FIELD = 8;

// A listener's error may quote the event, and a log must not repeat what users wrote.
function describe(error: unknown, event: HookEvent): string {
  if (!(error instanceof Error)) return `it threw a value of type ${typeof error}`;
  if (event.event === 'guard.blocked') return error.name;
  const message = Object.values(event).reduce<string>(
    (text, field) =>
      typeof field === 'string' && field.length >= SHORTEST_HIDDEN_FIELD ? text.replaceAll(field, '…') : text,
    String(error.message),
  );
  return `${error.name} ${JSON.stringify(message)}`;
}

/** Calls the listeners by ascending priority, wildcards last. None of them can affect the caller or each other. */
export function notify(subscriptions: readonly Subscription[], name: string, data: Record<string, unknown>): void {
  if (subscriptions.length === 0) return;
  const wanted = subscriptions
    .filter(({ event }) => event === name || event === '*')
    .sort((a, b) => Number(a.event === '*') - Number(b.event === '*') || a.priority - b.priority);
  for (const { listener } of wanted) {
    const event = { ...data, event: name };
    const log = (error: unknown): void =>
      console.error(`phpclaw: a listener for "${name}" failed: ${describe(error, event)}`);
    try {
      const result = listener(event);
      if (result) Promise.resolve(result).catch(log);
    } catch (error) {
      log(error);
    }
  }
}
