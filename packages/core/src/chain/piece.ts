import type { ScanContext, Stage } from '../contract.js';
import type { Vault } from '../vault.js';
import { applyEdits, type Edits } from './edits.js';
import type { Place } from './map-strings.js';

/**
 * - `inlined`: memory or skill text that is also part of an augmented message.
 * - `admitted`: an earlier turn from the agent's own store, which is cleaned again but not judged again.
 * - `earlier`: an earlier turn of a chat, where whatever would block is redacted.
 * - `joined`: the parts of one turn as a single text, which is judged but not cleaned.
 */
export type Role = 'inlined' | 'admitted' | 'earlier' | 'joined';

/** One string under inspection, and the changes that guards have asked for so far. */
export class Piece {
  /** The text with memory and skills around it, built from a view of the pieces involved. */
  augmented: ((view: (piece: Piece) => string) => string) | undefined;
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

  cleaned(vault: Vault): string {
    return this.#edits ? (this.#cleaned ??= applyEdits(this.text, this.#edits, vault)) : this.text;
  }
}
