import { decode } from '@phpclaw/normalize';
import type { Match } from '../findings/finding.js';
import { fingerprint } from '../support/fingerprint.js';
import { withoutPauses, type Pausable } from '../support/pausable.js';
import { noteMarkers, REDACTED } from '../text/cuts.js';
import { MAY_HOLD_ESCAPE } from '../text/edits.js';
import { hostsIn } from '../text/hosts.js';
import type { Masks } from '../text/masks.js';
import { mayHoldPlaceholder, placeholdersIn } from '../text/placeholders.js';
import type { Vault } from '../text/vault.js';
import { noteDoubts, spreadsTo } from './doubts.js';
import type { Entry } from './entry.js';
import { maskForeignPlaceholders, noteWritten } from './foreign-placeholders.js';
import { isThirdParty, wasSentBefore, type Passage } from './passage.js';
import { Piece } from './piece.js';

/** Whether a value that is masked elsewhere is masked at this stage too: unless every guard that masks was told not to. */
function masksRecurrences(entries: readonly Entry[], { stage, exempt }: Passage): boolean {
  if (stage === 'output') return false;
  const masking = entries.filter(({ traits }) => traits.masks);
  const applies = ({ key, actions, configured }: Entry): boolean =>
    !exempt?.includes(key) &&
    (actions[stage] === 'mask' || (stage !== 'tool_arguments' && configured[stage] === undefined));
  return masking.length === 0 ? stage !== 'tool_arguments' : masking.some(applies);
}

/** Where the vault's values stand in a text, encoded or not, but outside its placeholders. */
export function recurrences(text: string, masks: Masks, counts?: (value: string) => boolean): Match[] {
  const matches = masks.recurrences(text, counts);
  const decoded = decode(text);
  if (decoded.text !== text) {
    for (const { rule, start, end } of masks.recurrences(decoded.text, counts))
      matches.push({ rule, ...decoded.span(start, end) });
  }
  if (matches.length === 0 || !mayHoldPlaceholder(text)) return matches;
  const inPlaceholder = new Set(
    placeholdersIn(text).flatMap(({ start, end }) => Array.from({ length: end - start }, (_, at) => start + at)),
  );
  return matches.filter(({ start }) => !inPlaceholder.has(start));
}

/** Applies the guards' edits to the pieces of one request, oldest first. */
export class Cleaner {
  readonly #heldBefore: number;
  #isFirstPass = true;
  #searchedFor = 0;

  constructor(
    private readonly pieces: readonly Piece[],
    private readonly entries: readonly Entry[],
    private readonly vault: Vault,
    private readonly rawResults: boolean,
  ) {
    this.#heldBefore = vault.size;
  }

  /** Most requests have no edit, no masked value to look for, and nothing that could be a placeholder or a marker. */
  get hasWork(): boolean {
    const needsWork = ({ edited, text }: Piece): boolean =>
      edited || mayHoldPlaceholder(text) || text.includes(REDACTED);
    return this.vault.size > 0 || this.pieces.some(needsWork);
  }

  /** Brings every piece's cleaned text up to date. */
  *settle(): Pausable<void> {
    yield;
    for (const pieces of this.#byPassage()) {
      if (this.#isFirstPass) maskForeignPlaceholders(this.vault.open(), pieces, this.#heldBefore);
      yield* this.#clean(pieces);
    }
    this.#isFirstPass = false;
    noteDoubts(this.vault.open(), this.pieces, this.#heldBefore);
    yield;
    yield* this.#maskRecurrences();
    yield;
  }

  /** Notes in the vault what it must know of the cleaned texts later. For once it has settled for the last time. */
  *takeNotes(): Pausable<void> {
    const masks = this.vault.open();
    for (const all of this.#byPassage()) {
      const { passage } = all[0]!;
      if (passage.origin === 'model' || passage.origin === 'assistant turn') continue;
      const pieces = all.filter(({ parts }) => !parts);
      const mayBeCleaned = passage.origin === 'third party in chat' && !this.rawResults;
      const cleaned = pieces.map((piece) => piece.cleaned(this.vault));
      for (const [at, { text, wasCut }] of pieces.entries())
        noteMarkers(masks, { given: text, cleaned: cleaned[at]!, wasCut, mayBeCleaned });
      if (masks.size === 0) continue;
      yield;
      if (isThirdParty(passage)) {
        if (pieces.some(({ edited }) => edited)) noteWritten(masks, passage, cleaned);
        yield;
        for (const [at, { edited, text }] of pieces.entries())
          if (edited && MAY_HOLD_ESCAPE.test(text)) masks.note('copies', String(fingerprint([cleaned[at]!])));
      } else if (!masks.isNamed) {
        // An exchange knows what the user has said. A vault that stands alone has only this.
        for (const host of cleaned.flatMap(hostsIn)) masks.note('hosts', host);
      }
    }
  }

  /** The cleaned text with no masked value in it, even where a tool or the reader is to get them. */
  withoutValues(piece: Piece): string {
    const { vault } = this;
    const copy = new Piece(piece.cleaned(vault), piece.passage);
    if (vault.size === 0) return copy.text;
    copy.edit({ action: 'mask', matches: recurrences(copy.text, vault.open(), this.#countsIn(piece.passage)) });
    return withoutPauses(copy.clean(vault));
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
      const { passage } = pieces[0]!;
      if (!masksRecurrences(this.entries, passage)) continue;
      const counts = this.#countsIn(passage, (placeholder) => spreadsTo(passage, placeholder, vault.open()));
      for (const piece of pieces) {
        if (piece.parts || piece.isStandIn) continue;
        const matches = recurrences(piece.text, vault.open(), counts);
        yield;
        piece.maskRecurrences(matches);
      }
    }
    yield* this.#clean(this.pieces);
  }

  #countsIn(passage: Passage, spreads: (placeholder: string) => boolean = () => true): (value: string) => boolean {
    const masks = this.vault.open();
    return (value) => {
      const held = masks.find(value);
      if (!held) return true;
      return !wasSentBefore(passage, held, masks) && spreads(held.placeholder);
    };
  }

  *#byPassage(): Generator<readonly Piece[]> {
    const { pieces } = this;
    for (let first = 0, next = 1; first < pieces.length; first = next++) {
      while (pieces[next]?.passage === pieces[first]!.passage) next++;
      yield next - first === pieces.length ? pieces : pieces.slice(first, next);
    }
  }
}
