import type { Extension } from './wire.js';

export const DEFAULT_PRIORITY = 50;

// PHP writes an empty map as [], and anything may come over a wire.
const entriesOf = (value: unknown): [string, unknown][] =>
  typeof value === 'object' && value !== null && !Array.isArray(value) ? Object.entries(value) : [];

const field = (value: unknown, name: string): unknown => entriesOf(value).find(([key]) => key === name)?.[1];

/** An empty reply turns everything off. One that holds only something else, such as an error, is no manifest. */
export function isManifest(json: unknown): json is object {
  if (typeof json !== 'object' || json === null) return false;
  const names = Object.keys(json);
  if (names.includes('hook_events') || names.includes('guard_features')) return true;
  return names.every((name) => ['plan', 'config'].includes(name));
}

/**
 * The events to forward and the scan to run. Whatever is missing or malformed counts as off.
 * @example new CloudManifest(json).forwards('agent.after', ['scan'])
 */
export class CloudManifest {
  /** It gates nothing. */
  readonly plan: string;
  readonly #events: [feature: string, events: Set<unknown>][];
  readonly #guards: [feature: string, settings: unknown][];
  readonly #customEvents: boolean;
  /** @internal */
  readonly extensions: readonly Extension[];

  constructor(json: unknown) {
    const plan = field(json, 'plan');
    this.plan = typeof plan === 'string' ? plan : 'inactive';
    this.#events = entriesOf(field(json, 'hook_events')).map(([name, events]) => [
      name,
      new Set(Array.isArray(events) ? events : []),
    ]);
    this.#guards = entriesOf(field(json, 'guard_features'));
    this.#customEvents = field(field(json, 'config'), 'custom_events') === true;
    const extensions = field(json, 'extensions');
    this.extensions = Array.isArray(extensions) ? (extensions as Extension[]) : [];
  }

  /** The names that `disable` can switch off. */
  features(): string[] {
    return [...this.#events, ...this.#guards].map(([feature]) => feature);
  }

  forwards(event: string, disable: readonly string[] = []): boolean {
    if (!isForwardable(event, disable)) return false;
    const listing = this.#events.filter(([, events]) => events.has(event));
    if (listing.length > 0) return listing.every(([feature]) => !disable.includes(feature));
    return (
      this.#customEvents && this.#events.some(([feature, events]) => events.size > 0 && !disable.includes(feature))
    );
  }

  /** The first guard feature that is on. */
  scanFeature(disable: readonly string[] = []): { feature: string; priority: number } | undefined {
    const enabled = forbidsScan(disable) ? undefined : this.#guards.find(([feature]) => !disable.includes(feature));
    if (!enabled) return undefined;
    const priority = field(enabled[1], 'priority');
    return { feature: enabled[0], priority: Number.isFinite(priority) ? (priority as number) : DEFAULT_PRIORITY };
  }
}

/** Whether any manifest could ask for an event. */
export const isForwardable = (event: string, disable: readonly string[]): boolean =>
  event !== 'provider.token' && !disable.includes('observability');

/** The scan posts the message, so hiding inputs rules it out too. */
export const forbidsScan = (disable: readonly string[]): boolean =>
  disable.includes('scan') || disable.includes('hide_inputs');
