import { checkOptions, compilePatterns, MatchingGuard, type Match, type ScanContext } from '@phpclaw/core';
import { decode, FieldNames, findValuesOf, shareFolds, unwrap } from '@phpclaw/normalize';
import { findCustom, type CustomPattern } from './custom-patterns.js';
import { findSecrets, type Steps } from './find-secrets.js';
import { pendingFrom } from './pending.js';
import { CONTEXT_RULES, RULES } from './rules.js';

export interface SecretsOptions {
  /** Exact values that are never reported. */
  allow?: readonly string[];
  /** Your own formats, by rule name. A string is `source` or `/source/flags`; a group named `secret` is what gets hidden. */
  customPatterns?: Readonly<Record<string, RegExp | string>>;
  /** Names of your own keys, columns and labels whose every value is a secret. */
  fields?: readonly string[];
}

/**
 * Finds API keys, tokens, private keys and passwords.
 * @example new GuardChain().register(new SecretsGuard(), 25, { stages: { output: 'redact' } })
 */
export class SecretsGuard extends MatchingGuard {
  readonly protects = 'secrets';
  readonly rules: readonly string[];
  /** With `fields`: tells the chain which numbers and nested keys of a structure to show by that name. */
  readonly namesField: ((name: string) => boolean) | undefined;
  readonly #allow: ReadonlySet<string>;
  readonly #custom: readonly CustomPattern[];
  readonly #fields: FieldNames | undefined;
  #prepared: { text: string; context: ScanContext | undefined; matches: Match[] } | undefined;

  constructor(options: SecretsOptions = {}) {
    super();
    checkOptions('SecretsGuard', options, {
      allow: 'a list of non-empty strings',
      customPatterns: 'an object',
      fields: 'a list of non-empty strings',
    });
    this.#allow = new Set(options.allow);
    this.#custom = compilePatterns('SecretsGuard', options.customPatterns ?? {});
    const names = (this.#fields = options.fields?.length
      ? new FieldNames({ named_secret: options.fields })
      : undefined);
    this.namesField = names && ((name) => names.kindOf(name) !== undefined);
    this.rules = [...CONTEXT_RULES, ...[...RULES, ...this.#custom].map(([rule]) => rule)];
  }

  find(text: string, context?: ScanContext): Match[] {
    const prepared = this.#prepared;
    this.#prepared = undefined;
    if (prepared?.text === text && prepared.context === context) return prepared.matches;
    const steps = this.#find(text, context);
    return shareFolds(() => {
      for (let step; ;) if ((step = steps.next()).done) return step.value;
    });
  }

  *prepare(text: string, context?: ScanContext): Generator<undefined, void, undefined> {
    this.#prepared = { text, context, matches: yield* this.#find(text, context) };
  }

  *#find(text: string, context?: ScanContext): Steps<Match[]> {
    const field = context?.fieldLabel ?? context?.field;
    // A reply may be streamed, and a stream does not show a table's heading or a mail's header that is far above.
    const isWhole = context?.stage !== 'output';
    const builtIn = yield* findSecrets(text, { field, readsTables: isWhole });
    const unwrapped = isWhole ? unwrap(text) : undefined;
    if (unwrapped) {
      for (const { rule, start, end } of yield* findSecrets(unwrapped.text, { field, readsTables: true }))
        builtIn.push({ rule, ...unwrapped.span(start, end) });
    }
    if (builtIn.length === 0 && this.#custom.length === 0 && !this.#fields) return builtIn;
    const custom = this.#custom.length > 0 ? findCustom(text, this.#custom) : [];
    const found = custom.concat(builtIn, this.#fields ? findValuesOf(this.#fields, text, field) : []);
    if (found.length === 0) return found;
    return merged(found).filter(({ start, end }) => !this.#isAllowed(text.slice(start, end)));
  }

  /** Nothing says where a match of a custom pattern or field could start, so with one the whole reply is held. */
  pending(text: string): number {
    return this.#custom.length > 0 || this.#fields ? 0 : shareFolds(() => pendingFrom(text));
  }

  protected reason(matches: readonly Match[]): string {
    return `Message contains a secret (${matches[0]!.rule}). Remove it and try again.`;
  }

  #isAllowed(value: string): boolean {
    return this.#allow.size > 0 && (this.#allow.has(value) || this.#allow.has(decode(value).text));
  }
}

/** Joins overlapping matches under the first rule, which is the most specific. */
function merged(matches: Match[]): Match[] {
  const result: Match[] = [];
  for (const match of matches.sort((a, b) => a.start - b.start)) {
    const last = result.at(-1);
    if (last && match.start < last.end) last.end = Math.max(last.end, match.end);
    else result.push(match);
  }
  return result;
}
