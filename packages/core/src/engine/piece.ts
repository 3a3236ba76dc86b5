import type { ScanContext } from '../contract/contract.js';
import type { Match } from '../findings/finding.js';
import { withoutPauses, type Pausable } from '../support/pausable.js';
import { applyEdits, isInvisible, overwrite, type Edits } from '../text/edits.js';
import type { Place } from '../text/map-strings.js';
import type { MaskedValue, Masks } from '../text/masks.js';
import { isTagged, placeholdersIn, type Spelling } from '../text/placeholders.js';
import type { Surroundings } from '../text/surroundings.js';
import type { Vault } from '../text/vault.js';
import { holdValue } from './hold-value.js';
import type { Passage } from './passage.js';

export type View = (piece: Piece) => string;

/** One string under inspection, and the changes that guards have asked for so far. */
export class Piece {
  /** The text with memory and skills around it, or the parts that it joins, built from a view of those pieces. */
  augmented: ((view: View) => string) | undefined;
  /** Set on a piece that joins the parts of a turn. Only blocking guards read it, and redaction goes to the parts. */
  parts: readonly Piece[] | undefined;
  /** It stands for arguments without a string, so it can be judged but not cleaned. */
  isStandIn = false;
  /** Set if it stands for a number or a date in a structure. That is masked whole or not at all. */
  scalar: 'number' | 'date' | undefined;
  /** Its text is our own word, such as the reason for a refusal. */
  isOurs = false;
  /** The tagged placeholders in it that the vault knows. */
  placeholders: Spelling[] | undefined;
  /** In a stream, what has come before it. */
  surroundings: Surroundings | undefined;
  /** An earlier piece with the same text and context. A guard that passed that one need not read this. */
  twin: Piece | undefined;
  /** The latest guard that had nothing to say of it. */
  passedBy: unknown;
  #edits: Edits[] | undefined;
  #recurrences: Edits | undefined;
  #cleaned: string | undefined;

  constructor(
    readonly text: string,
    readonly passage: Passage,
    readonly place?: Place,
    readonly context: ScanContext = passage.context,
  ) {}

  get edited(): boolean {
    return this.#edits !== undefined;
  }

  get wasCut(): boolean {
    const cuts = ({ action, matches }: Edits): boolean =>
      action === 'redact' && !matches.every((match) => isInvisible(this.text, match));
    return this.#edits?.some(cuts) ?? false;
  }

  get maskedByGuards(): Match[] {
    const own = this.#edits?.filter((edits) => edits.action === 'mask' && edits !== this.#recurrences);
    return own?.flatMap(({ matches }) => matches) ?? [];
  }

  /** Whether every guard is shown its text as it is. */
  get isPlain(): boolean {
    return !this.#edits && !this.augmented && !this.placeholders;
  }

  get withoutPlaceholders(): string {
    return this.placeholders ? overwrite(this.text, this.placeholders, ' ') : this.text;
  }

  findPlaceholders(masks: Masks): void {
    const known = placeholdersIn(this.text).filter(({ name }) => isTagged(name) && masks.get(name));
    if (known.length > 0) this.placeholders = known;
  }

  edit(edits: Edits): void {
    const whole = this.scalar && edits.matches.map(({ rule }) => ({ rule, start: 0, end: this.text.length }));
    (this.#edits ??= []).push(whole ? { ...edits, matches: whole } : edits);
    this.#cleaned = undefined;
  }

  /** Replaces the last list of places where values that are masked elsewhere recur. */
  maskRecurrences(matches: readonly Match[]): void {
    const others = this.#edits?.filter((edits) => edits !== this.#recurrences);
    // Most are the very places where the values were found, and need no second pass over the text.
    const ends = new Map<number, number>();
    if (matches.length > 0)
      for (const edits of others ?? []) for (const { start, end } of edits.matches) ends.set(start, end);
    if (matches.every(({ start, end }) => ends.get(start) === end)) return;
    this.#edits = others;
    this.edit((this.#recurrences = { action: 'mask', matches }));
  }

  redact(matches: readonly Match[]): void {
    if (!this.parts) return this.edit({ action: 'redact', matches });
    const waiting = matches.toSorted((a, b) => b.start - a.start);
    let offset = 0;
    let reach = 0;
    for (const part of this.parts) {
      const end = offset + part.text.length;
      const within = reach > offset ? [{ rule: 'joined', start: offset, end: reach }] : [];
      while (waiting.length > 0 && waiting.at(-1)!.start < end) within.push(waiting.pop()!);
      for (const match of within) reach = Math.max(reach, match.end);
      const clip = (at: number): number => Math.min(Math.max(at, offset), end) - offset;
      if (within.length > 0)
        part.redact(within.map(({ rule, start, end }) => ({ rule, start: clip(start), end: clip(end) })));
      offset = end + 1;
    }
  }

  *clean(vault: Vault): Pausable<string> {
    const masks = vault.open();
    return (this.#cleaned ??= yield* applyEdits(this.text, this.#edits ?? [], {
      masks,
      hold: (rule, value, wasNumber) => this.#hold(masks, rule, value, wasNumber),
      isModels: this.passage.origin === 'assistant turn',
      surroundings: this.surroundings,
    }));
  }

  cleaned(vault: Vault): string {
    return this.#edits ? (this.#cleaned ?? withoutPauses(this.clean(vault))) : this.text;
  }

  #hold(masks: Masks, rule: string, value: string, wasJsonNumber: boolean | undefined): MaskedValue {
    const isNumber = this.scalar === 'number';
    const held = holdValue(masks, this.passage, { rule, value, wasNumber: isNumber || wasJsonNumber });
    if (isNumber) masks.note('in field', `${held.placeholder} ${this.context.field}`);
    return held;
  }
}
