import { shared } from '../support/shared.js';
import type { HookEventName, HookListener } from './events.js';
import { notify, subscription, type Subscription } from './listeners.js';

export const globalHooks = shared<{ subscriptions: readonly Subscription[] }>('hooks', 1, () => ({
  subscriptions: [],
}));

/**
 * Hears every chain and agent in the process.
 * @example const stop = HookRegistry.on('guard.blocked', ({ guard, reason }) => console.log(guard, reason));
 */
export const HookRegistry = {
  /** Listens to one event, or to all with `*`. Lower priorities run first (default 10). Returns what removes it. */
  on: <Name extends HookEventName>(event: Name, listener: HookListener<Name>, priority?: number): (() => void) => {
    const added = subscription(event, listener, priority);
    globalHooks.subscriptions = [...globalHooks.subscriptions, added];
    return () => {
      globalHooks.subscriptions = globalHooks.subscriptions.filter((other) => other !== added);
    };
  },

  /** Fires an event, built-in or your own. */
  fire: (event: string, data: Record<string, unknown> = {}): void => notify(globalHooks.subscriptions, event, data),

  /** Removes every listener. */
  reset: (): void => {
    globalHooks.subscriptions = [];
  },
};
