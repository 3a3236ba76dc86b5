import type { ScanContext } from '../contract/contract.js';
import type { Match } from '../findings/finding.js';
import { withoutPauses, type Pausable } from '../support/pausable.js';
import { applyEdits, type Edits } from '../text/edits.js';
import type { Place } from '../text/map-strings.js';
import type { Surroundings } from '../text/surroundings.js';
import type { Vault } from '../text/vault.js';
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

  edit(edits: Edits): void {
    (this.#edits ??= []).push(edits);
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
    return (this.#cleaned ??= yield* applyEdits(this.text, this.#edits ?? [], vault, this.surroundings));
  }

  cleaned(vault: Vault): string {
    return this.#edits ? (this.#cleaned ?? withoutPauses(this.clean(vault))) : this.text;
  }
}
