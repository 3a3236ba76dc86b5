import type { Match } from '../findings/finding.js';
import { fingerprint } from '../support/fingerprint.js';
import type { Masks } from '../text/masks.js';
import { lookAlikesIn, type Spelling } from '../text/placeholders.js';
import type { Vault } from '../text/vault.js';
import type { Passage } from './passage.js';
import type { Piece } from './piece.js';

type Found = { piece: Piece; spellings: Spelling[] };

const ruleOf = (placeholder: string): string => placeholder.slice(1, placeholder.lastIndexOf('_')).toLowerCase();

/** A result may be stringified on its way into a chat, so it is known by its call and its run of placeholders. */
const printOfResult = (callId: string | undefined, spellings: readonly Spelling[]): number =>
  fingerprint([callId ?? '', ...spellings.map(({ name }) => name)]);

/**
 * Keeps a placeholder that arrives in a text from standing for this vault's value. One that is not yet in use is
 * reserved. One that is in use is itself masked, and so is restored to what it was. Texts that we cleaned, and that the
 * application sends again, keep their meaning.
 */
export class Fence {
  /** The first `inherited` values of the vault were masked by the application's own earlier calls. */
  constructor(
    private readonly vault: Vault,
    private readonly inherited: number,
  ) {}

  /** Takes the pieces of one passage, before they are cleaned. */
  raise(passage: Passage, pieces: readonly Piece[]): void {
    const found: Found[] = [];
    for (const piece of pieces) {
      const spellings = piece.parts ? [] : lookAlikesIn(piece.text);
      if (spellings.length > 0) found.push({ piece, spellings });
    }
    if (found.length === 0) return;
    const masks = this.vault.open();
    if (passage.origin === 'third party in chat') {
      const all = found.flatMap(({ spellings }) => spellings);
      if (masks.wrote(printOfResult(passage.callId, all)) || masks.wrote(printOfResult(undefined, all))) return;
    }
    for (const { piece, spellings } of found) {
      const isOurs = this.#ownership(passage, piece.text, masks);
      const matches: Match[] = [];
      for (const spelling of spellings) {
        const { name, start, end } = spelling;
        const isInUse = masks.get(name) !== undefined;
        if (isInUse && isOurs(spelling)) continue;
        masks.reserve(name);
        if (isInUse) matches.push({ rule: ruleOf(name), start, end });
      }
      if (matches.length > 0) piece.edit({ action: 'mask', matches });
    }
  }

  /** Takes the pieces of one passage, once they are clean, so that they are known if they come back. */
  remember({ origin, callId, stage }: Passage, pieces: readonly Piece[]): void {
    if (origin === 'model' || !pieces.some(({ edited }) => edited)) return;
    const masks = this.vault.open();
    const texts = pieces.filter(({ parts }) => !parts).map((piece) => piece.cleaned(this.vault));
    const masked = texts.filter((text) => text.includes('_'));
    if (masked.length === 0) return;
    if (origin.startsWith('third party')) masks.noteWritten(printOfResult(callId, masked.flatMap(lookAlikesIn)));
    else for (const text of masked) masks.noteWritten(fingerprint([text]));
    if (origin === 'typed' || stage === 'context')
      for (const text of masked) masks.noteRecent(text, stage === 'context');
  }

  #ownership({ origin }: Passage, text: string, masks: Masks): (spelling: Spelling) => boolean {
    if (origin.startsWith('third party')) return () => false;
    if (origin === 'model' || (origin !== 'typed' && masks.wrote(fingerprint([text])))) return () => true;
    if (origin === 'assistant turn') return ({ name }) => !masks.hasArrived(name);
    const quoted = masks.recent
      .filter(({ isRetrieved }) => isRetrieved || origin === 'user turn')
      .map(({ text: { length }, text: quote }) => ({ from: text.indexOf(quote), length }))
      .filter(({ from }) => from >= 0);
    return ({ name, start }) => {
      const { serial, wasRequested } = masks.get(name)!;
      return (
        wasRequested ||
        serial < this.inherited ||
        quoted.some(({ from, length }) => start >= from && start < from + length)
      );
    };
  }
}
