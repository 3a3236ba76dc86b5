import type { Match } from '../findings/finding.js';
import { labelOf, lookAlikesIn } from './placeholders.js';
import { ValueIndex } from './value-index.js';

/** One value behind a placeholder, and what is needed to write it back as it stood. */
export type Held = {
  readonly placeholder: string;
  readonly rule: string;
  readonly value: string;
  /** How many values were held before it. */
  readonly serial: number;
  /** It was a number in JSON text, so its placeholder was put in quotes. */
  readonly wasNumber?: boolean;
  /** It was read from a JSON string, escapes and all. */
  wasInJson?: boolean;
  /** The application asked for it, and may write the placeholder into a prompt. */
  wasRequested?: boolean;
  /** The hosts of the URLs that it stood in. */
  hosts?: string[];
};

type Recent = { text: string; isRetrieved: boolean };

export type SavedMasks = { held: Held[]; reserved: string[]; written: number[]; recent?: Recent[] };

// What a small entry costs in memory, counted as characters.
const OVERHEAD = 16;
const MOST_RECENT = 32;

// Quoting a number must be undone for it alone, so it has a placeholder of its own.
const keyOf = (value: string, wasNumber: boolean | undefined): string => (wasNumber ? `\0${value}` : value);

/** The contents of a vault. */
export class Masks {
  /** Roughly the characters in use. */
  weight = 0;
  /** The latest whole texts with placeholders that were handed back, which a prompt may quote. */
  readonly recent: Recent[] = [];
  readonly #byPlaceholder = new Map<string, Held>();
  readonly #byValue = new Map<string, Held>();
  readonly #values: string[] = [];
  readonly #counts = new Map<string, number>();
  readonly #reserved = new Set<string>();
  readonly #written = new Set<number>();
  readonly #index = new ValueIndex();

  constructor(private readonly firstNumber = 1) {}

  get size(): number {
    return this.#byPlaceholder.size;
  }

  get(placeholder: string): Held | undefined {
    return this.#byPlaceholder.get(placeholder);
  }

  find(value: string): Held | undefined {
    return this.#byValue.get(value);
  }

  /** The values that came after the first `count`. */
  valuesFrom(count: number): string[] {
    return this.#values.slice(count);
  }

  hold(rule: string, value: string, wasNumber?: boolean): Held {
    const known = this.#byValue.get(keyOf(value, wasNumber));
    if (known) return known;
    const label = labelOf(rule);
    let count = this.#counts.get(label) ?? this.firstNumber - 1;
    let placeholder: string;
    do placeholder = `<${label}_${++count}>`;
    while (this.#reserved.has(placeholder) || this.#byPlaceholder.has(placeholder));
    this.#counts.set(label, count);
    return this.#add({ placeholder, rule, value, serial: this.size, wasNumber });
  }

  /** Takes a value back under the placeholder that it had. */
  adopt(given: Omit<Held, 'serial'>): Held {
    return this.#byPlaceholder.get(given.placeholder) ?? this.#add({ ...given, serial: this.size });
  }

  #add(held: Held): Held {
    const { placeholder, rule, value, wasNumber } = held;
    this.#byPlaceholder.set(placeholder, held);
    this.#byValue.set(keyOf(value, wasNumber), held);
    this.#values.push(value);
    this.weight += value.length + OVERHEAD;
    // A foreign placeholder spells one of ours, which must stay as it is where we wrote it.
    if (lookAlikesIn(value).some(({ start, end }) => end - start === value.length)) return held;
    this.#index.add(rule, value);
    if (value.includes(' ')) this.#index.add(rule, value.replaceAll(' ', '+'));
    return held;
  }

  /** Notes that a placeholder has arrived from outside, so that it is never handed out afterwards. */
  reserve(placeholder: string): void {
    if (!this.#reserved.has(placeholder)) this.weight += OVERHEAD;
    this.#reserved.add(placeholder);
  }

  hasArrived(placeholder: string): boolean {
    return this.#reserved.has(placeholder);
  }

  /** Notes the fingerprint of something that was written with our own placeholders. */
  noteWritten(print: number): void {
    if (!this.#written.has(print)) this.weight += OVERHEAD;
    this.#written.add(print);
  }

  wrote(print: number): boolean {
    return this.#written.has(print);
  }

  noteRecent(text: string, isRetrieved: boolean): void {
    if (this.recent.push({ text, isRetrieved }) > MOST_RECENT) this.recent.shift();
  }

  /** Where the values stand in a text, letter for letter. */
  recurrences(text: string): Match[] {
    return this.#index.find(text);
  }

  save(): SavedMasks {
    const held = [...this.#byPlaceholder.values()];
    return { held, reserved: [...this.#reserved], written: [...this.#written], recent: this.recent };
  }

  load({ held, reserved, written, recent = [] }: SavedMasks): void {
    this.recent.push(...recent);
    for (const one of held) this.adopt(one);
    for (const placeholder of reserved) this.reserve(placeholder);
    for (const print of written) this.noteWritten(print);
  }
}
