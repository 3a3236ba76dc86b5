const SECRET_NAMES = new Set(
  'password passwd secret secret_key private_key api_key apikey api_token access_token auth_token token authorization'.split(
    ' ',
  ),
);

const MAX_STRING_BYTES = 8192;
const MAX_ITEMS = 100;
const MAX_DEPTH = 64;
// Far past any payload that can be sent. It bounds the work on shared references, which multiply.
const MAX_WORK = 2_000_000;

const encoder = new TextEncoder();
const scratch = new Uint8Array(MAX_STRING_BYTES);

export function cut(text: string): string {
  const { read } = encoder.encodeInto(text.slice(0, MAX_STRING_BYTES + 1), scratch);
  // A lone surrogate would make the receiver refuse the whole event.
  return (read < text.length ? `${text.slice(0, read)}…[truncated]` : text).toWellFormed();
}

/** Turns any values into plain JSON under the hiding, redaction and size rules. One instance serves one payload. */
export class Sanitizer {
  readonly #ancestors = new Set<object>();
  #work = 0;

  constructor(private readonly hidden: ReadonlySet<string>) {}

  /** `read` may be a getter that throws. */
  field(name: string, read: () => unknown): unknown {
    const lower = name.toLowerCase();
    if (SECRET_NAMES.has(lower)) return '[redacted]';
    try {
      const value = read() ?? null;
      return value !== null && this.hidden.has(lower) ? '[hidden]' : this.#value(value);
    } catch {
      return '[unreadable]';
    }
  }

  #value(value: unknown): unknown {
    this.#work += typeof value === 'string' ? Math.min(value.length, MAX_STRING_BYTES) + 8 : 8;
    if (this.#work > MAX_WORK) return '[too-large]';
    if (typeof value === 'string' || typeof value === 'bigint') return cut(String(value));
    if (typeof value === 'number' || typeof value === 'boolean') return value;
    if (typeof value !== 'object' || value === null) return null;
    if (this.#ancestors.has(value)) return '[circular]';
    if (this.#ancestors.size >= MAX_DEPTH) return '[too-deep]';
    this.#ancestors.add(value);
    try {
      return this.#object(value);
    } finally {
      this.#ancestors.delete(value);
    }
  }

  #object(value: object): unknown {
    if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) return `[binary:${value.byteLength}]`;
    if (value instanceof String) return this.#value(value.valueOf());
    if (value instanceof Error) {
      return this.hidden.has('error')
        ? '[hidden]'
        : this.#fields(['name', 'message'], (name) => Reflect.get(value, name));
    }
    if (value instanceof Map) {
      const byName = new Map([...(value as Map<unknown, unknown>)].map(([key, item]) => [String(key), item]));
      return this.#fields([...byName.keys()], (name) => byName.get(name));
    }
    if (value instanceof Set) return this.#object([...(value as Set<unknown>)]);
    if (Array.isArray(value)) {
      return (
        tooMany(value.length) ?? Array.from({ length: value.length }, (_, index) => this.field('', () => value[index]))
      );
    }
    if ('toJSON' in value && typeof value.toJSON === 'function') return this.#value((value.toJSON as () => unknown)());
    return this.#fields(Object.keys(value), (name) => Reflect.get(value, name));
  }

  #fields(names: string[], read: (name: string) => unknown): unknown {
    return (
      tooMany(names.length) ??
      Object.fromEntries(names.map((name) => [this.#value(name), this.field(name, () => read(name))]))
    );
  }
}

const tooMany = (count: number): string | undefined => (count > MAX_ITEMS ? `[array-too-large:${count}]` : undefined);
