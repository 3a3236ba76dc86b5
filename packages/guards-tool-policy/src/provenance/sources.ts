import type { ExchangeView, Reading } from '@phpclaw/core';
import { TrustedText, UsersWord } from './trusted-text.js';
import { UntrustedText } from './untrusted-text.js';

// Each text is prepared once, and forgotten with its exchange.
const trustedTexts = new WeakMap<object, { texts: readonly string[]; prepared: TrustedText }>();
const untrustedTexts = new WeakMap<Reading, UntrustedText>();

/** An exchange adds to its list of the user's turns in place, so the list is compared with a copy. */
function trustedText(texts: readonly string[]): TrustedText {
  const known = trustedTexts.get(texts);
  if (known?.texts.length === texts.length && known.texts.every((text, index) => text === texts[index]))
    return known.prepared;
  const prepared = new TrustedText(texts);
  trustedTexts.set(texts, { texts: [...texts], prepared });
  return prepared;
}

export function untrustedText(reading: Reading): UntrustedText {
  if (!untrustedTexts.has(reading)) untrustedTexts.set(reading, new UntrustedText(reading.values));
  return untrustedTexts.get(reading)!;
}

/** What an exchange remembers, sorted by whose word it is. */
export class Sources {
  #untrusted: readonly Reading[] | undefined;
  #trusted: UsersWord | undefined;

  constructor(
    readonly exchange: ExchangeView | undefined,
    private readonly isTrusted: (toolName: string) => boolean,
  ) {}

  get untrusted(): readonly Reading[] {
    return (this.#untrusted ??= this.exchange?.readings.filter((reading) => !this.#isVouched(reading)) ?? []);
  }

  /** Whether anything untrusted has been read, also if it has been forgotten. */
  get hasUntrusted(): boolean {
    return this.untrusted.length > 0 || this.exchange?.incomplete === true;
  }

  get trusted(): UsersWord {
    const { system = [], user = [], readings = [] } = this.exchange ?? {};
    return (this.#trusted ??= new UsersWord(
      [user, system, ...readings.filter((reading) => this.#isVouched(reading)).map(({ values }) => values)].map(
        trustedText,
      ),
    ));
  }

  /** The user's turns alone: a system prompt lists what the agent can do, and not what is wanted now. */
  get request(): TrustedText {
    return trustedText(this.exchange?.user ?? []);
  }

  isSettled(subject: string): boolean {
    return this.exchange?.isApproved(subject) ?? false;
  }

  /** Names a reading in a reason. */
  describe(reading: Reading | undefined): string {
    if (!reading) return 'text that was read earlier';
    if (reading.toolName === undefined) return 'retrieved text';
    return /^[\w.:/-]{1,80}$/.test(reading.toolName) ? `the result of ${reading.toolName}` : 'the result of a tool';
  }

  #isVouched({ toolName, attackFound }: Reading): boolean {
    return toolName !== undefined && !attackFound && this.isTrusted(toolName);
  }
}
