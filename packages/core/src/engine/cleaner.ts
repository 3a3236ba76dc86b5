import { decode } from '@phpclaw/normalize';
import type { Match } from '../findings/finding.js';
import { withoutPauses, type Pausable } from '../support/pausable.js';
import { applyEdits } from '../text/edits.js';
import { placeholdersIn } from '../text/placeholders.js';
import type { Vault } from '../text/vault.js';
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

  /** Most requests have no edit, no masked value to look for and nothing that could be a placeholder. */
  get hasWork(): boolean {
    return this.vault.size > 0 || this.pieces.some(({ edited, text }) => edited || text.includes('_'));
  }

  /** How many of the vault's values were looked for in every piece. Another call may add more during a pause. */
  get searchedFor(): number {
    return this.#searchedFor;
  }

  /** Brings every piece's cleaned text up to date. */
  *settle(): Pausable<void> {
    yield;
    for (const pieces of this.#byPassage()) {
      if (!this.#isFenced) this.#fence.raise(pieces[0]!.passage, pieces);
      yield* this.#clean(pieces);
    }
    this.#isFenced = true;
    yield;
    yield* this.#maskRecurrences();
    yield;
  }

  /** For once it has settled for the last time. */
  remember(): void {
    if (this.vault.size > 0) for (const pieces of this.#byPassage()) this.#fence.remember(pieces[0]!.passage, pieces);
  }

  /** The cleaned text with no masked value in it, even where a tool or the reader is to get them. */
  concealed(piece: Piece): string {
    const { vault } = this;
    const text = piece.cleaned(vault);
    if (vault.size === 0) return text;
    return withoutPauses(applyEdits(text, [{ action: 'mask', matches: recurrences(text, vault) }], vault));
  }

  *#clean(pieces: readonly Piece[]): Pausable<void> {
    for (const piece of pieces) {
      if (!piece.edited) continue;
      yield* piece.clean(this.vault);
      yield;
    }
  }

  /** A phone number that only its label gave away may be repeated bare, and a tool may echo what the user typed. */
  *#maskRecurrences(): Pausable<void> {
    const { vault } = this;
    if (vault.size === this.#searchedFor) return;
    this.#searchedFor = vault.size;
    for (const pieces of this.#byPassage()) {
      if (!masksRecurrences(this.entries, pieces[0]!.passage)) continue;
      for (const piece of pieces) {
        if (piece.parts || piece.isStandIn) continue;
        const matches = recurrences(piece.text, vault);
        yield;
        piece.maskRecurrences(matches);
      }
    }
    yield* this.#clean(this.pieces);
  }

  *#byPassage(): Generator<readonly Piece[]> {
    const { pieces } = this;
    for (let first = 0, next = 1; first < pieces.length; first = next++) {
      while (pieces[next]?.passage === pieces[first]!.passage) next++;
      yield next - first === pieces.length ? pieces : pieces.slice(first, next);
    }
  }
}
