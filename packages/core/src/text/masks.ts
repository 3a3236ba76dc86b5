import type { Match } from '../findings/finding.js';
import { labelOf, lookAlikesIn } from './placeholders.js';
import type { Tagger } from './tags.js';
import { ValueIndex } from './value-index.js';

/** One value behind a placeholder. */
export type MaskedValue = {
  readonly placeholder: string;
  readonly rule: string;
  readonly value: string;
  /** It was a number, so its placeholder was put in quotes. */
  readonly wasNumber?: boolean;
  /** The fingerprint of the chat as it had gone to the model before the value was found. */
  readonly foundAfter?: number;
};

/** Each names a set of strings that only grows. The names are part of the saved format. */
export type Topic =
  /** Placeholders that came from outside, and so are never handed out. */
  | 'reserved'
  /** Those of them that are somebody's own text, which a tool may be given. */
  | 'literal'
  /** Fingerprints of results that we wrote placeholders into. */
  | 'written'
  /** Fingerprints of cleaned texts that may hold escaped values, so that a copy of one is known. */
  | 'copies'
  /** Fingerprints of the model's replies that have passed the guards. */
  | 'replies'
  /** Placeholders of values that were read from a JSON string, escapes and all. */
  | 'escaped'
  /** Placeholders of values that are masked in the whole of a chat, whatever `foundAfter` says. */
  | 'everywhere'
  /** Placeholders of values that a guard was unsure of, and those of them that one has since been sure of. */
  | 'doubtful'
  | 'confirmed'
  /** `PLACEHOLDER HOST` and `PLACEHOLDER HOST PART`, for a value that was read in that part of a URL of that host. */
  | 'in url'
  /** `PLACEHOLDER FIELD`, for a number that was read in that field of a structure. */
  | 'in field'
  /** Hosts whose URLs may be given any value but a secret. */
  | 'hosts'
  /** The rules under which secrets are masked. */
  | 'secret rules'
  /** The value of this placeholder without the escapes that it was read with. */
  | `plain ${string}`
  /** Where the secret of this placeholder was read. */
  | `sources ${string}`
  /** What the call of this id read. */
  | `call ${string}`
  /** What the question about the call of this id would settle, as a JSON list, and what a person has settled. */
  | `asked ${string}`
  | 'approved'
  /** The requests whose reply the provider stores under this id. */
  | `kept ${string}`
  /** Markers with the words around them: those that stand for a cut, and those that a text always had. */
  | 'cuts'
  | 'markers';

export type MaskFact = readonly ['value', MaskedValue] | readonly ['note', Topic, string];

// What a small entry costs in memory, counted as characters.
const OVERHEAD = 16;
const NONE: ReadonlySet<string> = new Set();

// Quoting a number must be undone for it alone, so it has a placeholder of its own.
const keyOf = (value: string, wasNumber: boolean | undefined): string => (wasNumber ? `\0${value}` : value);

/** The contents of a vault: the values, and notes on where each may go. Nothing is ever taken out. */
export class Masks {
  /** Roughly the characters in use. */
  weight = 0;
  /** Goes up when a value is masked that a chat may hold in messages which have been cleaned already. */
  revision = 0;
  /** Set by an exchange. Without it, placeholders are numbered. */
  tagger: Tagger | undefined;
  /** Set by an exchange: whether the user or the system prompt named a host. */
  isNamed: ((host: string) => boolean) | undefined;
  /** Hears all that is added. */
  onFact: ((fact: MaskFact) => void) | undefined;
  /** What a guard that only monitors would have hidden. Events must not repeat it. */
  readonly monitored = new ValueIndex();
  readonly #byPlaceholder = new Map<string, MaskedValue & { serial: number }>();
  readonly #byValue = new Map<string, MaskedValue>();
  /** By rule. */
  readonly #labels = new Map<string, string>();
  readonly #counts = new Map<string, number>();
  readonly #notes = new Map<Topic, Set<string>>();
  readonly #index = new ValueIndex();

  constructor(private readonly firstNumber = 1) {}

  get size(): number {
    return this.#byPlaceholder.size;
  }

  /** `serial` says how many values were held before it. */
  get(placeholder: string): (MaskedValue & { serial: number }) | undefined {
    return this.#byPlaceholder.get(placeholder);
  }

  find(value: string): MaskedValue | undefined {
    return this.#byValue.get(value) ?? this.#byValue.get(keyOf(value, true));
  }

  hold({ rule, value, wasNumber }: Omit<MaskedValue, 'placeholder'>, foundAfter?: number): MaskedValue {
    const key = keyOf(value, wasNumber);
    return (
      this.#byValue.get(key) ?? this.adopt({ placeholder: this.#name(rule, key), rule, value, wasNumber, foundAfter })
    );
  }

  /** Takes a value under the placeholder that it has been given elsewhere. */
  adopt({ placeholder, rule, value, wasNumber, foundAfter }: MaskedValue): MaskedValue {
    const known = this.#byPlaceholder.get(placeholder);
    if (known) return known;
    const held = { placeholder, rule, value, wasNumber, foundAfter, serial: this.size };
    this.#byPlaceholder.set(placeholder, held);
    if (!this.#byValue.has(keyOf(value, wasNumber))) this.#byValue.set(keyOf(value, wasNumber), held);
    this.#labelOf(rule);
    this.weight += value.length + OVERHEAD;
    this.onFact?.(['value', held]);
    // A foreign placeholder spells one of ours, which must stay as it is where we wrote it.
    if (lookAlikesIn(value).some(({ start, end }) => end - start === value.length)) return held;
    // A password such as "postgres" is also a name in the code. To mask it there would give it away, and stop all work.
    if (this.isSecret(held) && /^[a-z]{1,10}$/.test(value)) return held;
    this.#index.add(rule, value);
    if (value.includes(' ')) this.#index.add(rule, value.replaceAll(' ', '+'));
    if (value.includes("'")) this.#index.add(rule, value.replaceAll("'", "''"));
    return held;
  }

  /** The placeholder that ends in this tag. It takes a pass over all of them. */
  withTag(tag: string): string | undefined {
    return [...this.#byPlaceholder.keys()].find((placeholder) => placeholder.endsWith(`_${tag}>`));
  }

  hasLabel(label: string): boolean {
    return [...this.#labels.values()].includes(label);
  }

  note(topic: Topic, item: string): void {
    const items = this.#notes.get(topic) ?? new Set<string>();
    if (items.has(item)) return;
    this.#notes.set(topic, items.add(item));
    this.weight += item.length + OVERHEAD;
    this.onFact?.(['note', topic, item]);
  }

  notes(topic: Topic): ReadonlySet<string> {
    return this.#notes.get(topic) ?? NONE;
  }

  noteMonitored(rule: string, value: string): void {
    if (this.monitored.add(rule, value)) this.weight += value.length + OVERHEAD;
  }

  isSecret({ rule }: MaskedValue): boolean {
    return this.notes('secret rules').has(rule);
  }

  /** Where the values stand in a text, letter for letter. */
  recurrences(text: string, counts?: (value: string) => boolean): Match[] {
    return this.#index.find(text, counts);
  }

  *facts(): Generator<MaskFact> {
    for (const [topic, items] of this.#notes) for (const item of items) yield ['note', topic, item];
    for (const held of this.#byPlaceholder.values()) yield ['value', held];
  }

  #labelOf(rule: string): string {
    return this.#labels.get(rule) ?? this.#labels.set(rule, labelOf(rule)).get(rule)!;
  }

  #name(rule: string, key: string): string {
    const label = this.#labelOf(rule);
    for (let attempt = 0; ; attempt++) {
      const placeholder = `<${label}_${this.tagger?.(label, key, attempt) ?? this.#count(label)}>`;
      // A tag that has come from outside was made for this same value. A number may stand for anything.
      const isReserved = !this.tagger && this.notes('reserved').has(placeholder);
      if (!isReserved && !this.#byPlaceholder.has(placeholder)) return placeholder;
    }
  }

  #count(label: string): number {
    const count = (this.#counts.get(label) ?? this.firstNumber - 1) + 1;
    this.#counts.set(label, count);
    return count;
  }
}
