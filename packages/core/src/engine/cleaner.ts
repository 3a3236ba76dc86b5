import { decode } from '@phpclaw/normalize';
import type { Match } from '../findings/finding.js';
import { applyEdits } from '../text/edits.js';
import { placeholdersIn } from '../text/placeholders.js';
import type { Vault } from '../text/vault.js';
import type { Steps } from './drive.js';
import type { Entry } from './entry.js';
import { Fence } from './fence.js';
import type { Passage } from './passage.js';
import type { Piece } from './piece.js';

/** Whether a value that is masked elsewhere is masked at this stage too: unless every guard that masks was told not to. */
function masksRecurrences(entries: readonly Entry[], { stage, exempt }: Passage): boolean {
  if (stage === 'output') return false;
  const masking = entries.filter(({ actions }) => Object.values(actions).includes('mask'));
  const applies = ({ key, actions, configured }: Entry): boolean =>
    !exempt?.includes(key) &&
    (actions[stage] === 'mask' || (stage !== 'tool_arguments' && configured[stage] === undefined));
  return masking.length === 0 ? stage !== 'tool_arguments' : masking.some(applies);
}

/** Where the vault's values stand in a text, encoded or not, but outside its placeholders. */
function recurrences(text: string, vault: Vault): Match[] {
  const masks = vault.open();
  const matches = masks.recurrences(text);
  const decoded = decode(text);
  if (decoded.text !== text) {
    for (const { rule, start, end } of masks.recurrences(decoded.text))
      matches.push({ rule, ...decoded.span(start, end) });
  }
  if (matches.length === 0) return matches;
  const inPlaceholder = new Set(
    placeholdersIn(text).flatMap(({ start, end }) => Array.from({ length: end - start }, (_, at) => start + at)),
  );
  return matches.filter(({ start }) => !inPlaceholder.has(start));
}

/** Applies the guards' edits to the pieces of one request, oldest first, so that placeholders keep their numbers. */
export class Cleaner {
  readonly #fence: Fence;
  #isFenced = false;
  #searchedFor = 0;

  constructor(
    private readonly pieces: readonly Piece[],
    private readonly entries: readonly Entry[],
    private readonly vault: Vault,
    inherited: number,
  ) {
    this.#fence = new Fence(vault, inherited);
  }

  /** Brings every piece's cleaned text up to date. */
  settle(): void {
    this.#applyEdits();
    this.#maskRecurrences();
  }

  /** The same, with a pause around each of its passes. */
  *settleInSteps(): Steps<void> {
    yield;
    this.#applyEdits();
    yield;
    this.#maskRecurrences();
    yield;
  }

  #applyEdits(): void {
    this.#eachPassage((passage, pieces) => {
      if (!this.#isFenced) this.#fence.raise(passage, pieces);
      for (const piece of pieces) piece.cleaned(this.vault);
    });
    this.#isFenced = true;
  }

  /** A phone number that only its label gave away may be repeated bare, and a tool may echo what the user typed. */
  #maskRecurrences(): void {
    const { vault } = this;
    if (vault.size === this.#searchedFor) return;
    this.#eachPassage((passage, pieces) => {
      if (!masksRecurrences(this.entries, passage)) return;
      for (const piece of pieces)
        if (!piece.parts && !piece.isStandIn) piece.maskRecurrences(recurrences(piece.text, vault));
    });
    for (const piece of this.pieces) piece.cleaned(vault);
    this.#searchedFor = vault.size;
  }

  finish(): void {
    this.settle();
    if (this.vault.size > 0) this.#eachPassage((passage, pieces) => this.#fence.remember(passage, pieces));
  }

  /** The cleaned text with no masked value in it, even where a tool or the reader is to get them. */
  concealed(piece: Piece): string {
    const { vault } = this;
    const text = piece.cleaned(vault);
    return vault.size > 0 ? applyEdits(text, [{ action: 'mask', matches: recurrences(text, vault) }], vault) : text;
  }

  #eachPassage(visit: (passage: Passage, pieces: readonly Piece[]) => void): void {
    const { pieces } = this;
    for (let first = 0, next = 1; first < pieces.length; first = next++) {
      const { passage } = pieces[first]!;
      while (pieces[next]?.passage === passage) next++;
      visit(passage, next - first === pieces.length ? pieces : pieces.slice(first, next));
    }
  }
}
