import type { ScanContext } from '../contract/contract.js';
import type { Match, Stage } from '../findings/finding.js';
import type { Vault } from '../text/vault.js';
import { applyEdits, type Edits } from '../text/edits.js';
import type { Place } from '../text/map-strings.js';

/**
 * - `inlined`: memory or skill text that is also part of an augmented message.
 * - `admitted`: an earlier turn from the agent's own store, which is cleaned again but not judged again.
 * - `earlier`: an earlier turn of a chat, where whatever would block is redacted.
 * - `joined`: the parts of one turn as a single text, with a space between them.
 */
export type Role = 'inlined' | 'admitted' | 'earlier' | 'joined';

/** One string under inspection, and the changes that guards have asked for so far. */
export class Piece {
  /** The text with memory and skills around it, built from a view of the pieces involved. */
  augmented: ((view: (piece: Piece) => string) => string) | undefined;
  /** What an earlier turn was joined from. They are redacted in its place. */
  parts: readonly Piece[] | undefined;
  readonly context: ScanContext;
  #edits: Edits[] | undefined;
  #cleaned: string | undefined;

  constructor(
    readonly text: string,
    readonly stage: Stage,
    context: ScanContext,
    readonly place?: Place,
    readonly role?: Role,
  ) {
    this.context = { ...context, stage };
    // An item of a list goes by the list's name.
    const field = typeof place?.key === 'number' ? place.parent?.key : place?.key;
    if (typeof field === 'string') this.context.field = field;
  }

  get edited(): boolean {
    return this.#edits !== undefined;
  }

  edit(edits: Edits): void {
    (this.#edits ??= []).push(edits);
    this.#cleaned = undefined;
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

  cleaned(vault: Vault): string {
    return this.#edits ? (this.#cleaned ??= applyEdits(this.text, this.#edits, vault)) : this.text;
  }
}
