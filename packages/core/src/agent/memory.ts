import type { Emit } from '../hooks/emitter.js';

/**
 * Where an agent keeps facts (namespace `default`) and conversations (namespace `conversations`). Values are JSON.
 * @example await agent.memory.set('refunds', 'Refunds take five working days.');
 */
export interface Memory {
  /** Gives `undefined` for a missing key. */
  get(key: string, namespace?: string): Promise<unknown>;
  set(key: string, value: unknown, namespace?: string, ttlSeconds?: number): Promise<void>;
  forget(key: string, namespace?: string): Promise<void>;
  all(namespace?: string): Promise<Record<string, unknown>>;
}

export const FACTS = 'default';

/** The default memory. It lasts as long as the process. */
export class InMemory implements Memory {
  readonly #namespaces = new Map<string, Map<string, { value: unknown; expiresAt: number }>>();

  get(key: string, namespace: string = FACTS): Promise<unknown> {
    return Promise.resolve(this.#read(key, namespace));
  }

  set(key: string, value: unknown, namespace: string = FACTS, ttlSeconds: number = Infinity): Promise<void> {
    if (!this.#namespaces.has(namespace)) this.#namespaces.set(namespace, new Map());
    this.#namespaces
      .get(namespace)!
      .set(key, { value: structuredClone(value), expiresAt: Date.now() + ttlSeconds * 1000 });
    return Promise.resolve();
  }

  forget(key: string, namespace: string = FACTS): Promise<void> {
    this.#namespaces.get(namespace)?.delete(key);
    return Promise.resolve();
  }

  all(namespace: string = FACTS): Promise<Record<string, unknown>> {
    const keys = [...(this.#namespaces.get(namespace)?.keys() ?? [])];
    const entries = keys.map((key) => [key, this.#read(key, namespace)] as const);
    return Promise.resolve(Object.fromEntries(entries.filter(([, value]) => value !== undefined)));
  }

  #read(key: string, namespace: string): unknown {
    const items = this.#namespaces.get(namespace);
    const item = items?.get(key);
    if (item && item.expiresAt > Date.now()) return structuredClone(item.value);
    items?.delete(key);
    return undefined;
  }
}

/** The same memory, firing the `memory.*` events, and always naming the namespace to the store. */
export function observed(store: Memory, emit: Emit): Memory {
  const driver = store.constructor?.name ?? 'Object';
  return {
    async get(key, namespace = FACTS) {
      const value = (await store.get(key, namespace)) ?? undefined;
      emit('memory.read', { key, namespace, driver, hit: value !== undefined });
      return value;
    },
    async set(key, value, namespace = FACTS, ttlSeconds) {
      await store.set(key, value, namespace, ttlSeconds);
      emit('memory.write', { key, namespace, driver, ttl: ttlSeconds ?? null });
    },
    async forget(key, namespace = FACTS) {
      await store.forget(key, namespace);
      emit('memory.forget', { key, namespace, driver });
    },
    all: (namespace = FACTS) => store.all(namespace),
  };
}
