import type { Match } from '../findings/finding.js';
import { fingerprint } from '../support/fingerprint.js';
import type { Masks } from '../text/masks.js';
import { isNumbered, isTagged, labelIn, lookAlikesIn, type Spelling } from '../text/placeholders.js';
import { isThirdParty, type Passage } from './passage.js';
import type { Piece } from './piece.js';

/** A result may be stringified on its way into a chat, so it is known by its call and its run of placeholders. */
const printOfResult = (callId: string | undefined, spellings: readonly Spelling[]): string =>
  String(fingerprint([callId ?? '', ...spellings.map(({ name }) => name)]));

/** Notes a result that we have put placeholders into, so that they keep their meaning if it comes back in a chat. */
export function noteWritten(masks: Masks, { callId }: Passage, cleaned: readonly string[]): void {
  const spellings = cleaned.flatMap(lookAlikesIn);
  if (spellings.length > 0) masks.note('written', printOfResult(callId, spellings));
}

function isOurResult(masks: Masks, { origin, callId }: Passage, spellings: readonly Spelling[]): boolean {
  if (origin !== 'third party in chat') return false;
  return [callId, undefined].some((id) => masks.notes('written').has(printOfResult(id, spellings)));
}

/** Whether a placeholder that the vault knows stands for its value in this passage. */
function isOurs(masks: Masks, passage: Passage, name: string, heldBefore: number): boolean {
  if (isThirdParty(passage)) return false;
  if (passage.origin === 'assistant turn') return !masks.notes('literal').has(name);
  // Nobody can guess a tag, or could have seen a number that has only now been handed out.
  return passage.origin === 'model' || isTagged(name) || masks.get(name)!.serial < heldBefore;
}

/**
 * Keeps a placeholder that arrives in a passage from standing for this vault's value. One that is not yet in use is
 * reserved. One that is in use is itself masked, and so is restored to what it was.
 */
export function maskForeignPlaceholders(masks: Masks, pieces: readonly Piece[], heldBefore: number): void {
  const { passage } = pieces[0]!;
  const found = pieces.map(({ parts, text }) => (parts ? [] : lookAlikesIn(text)));
  if (isOurResult(masks, passage, found.flat())) return;

  for (const [at, spellings] of found.entries()) {
    const matches: Match[] = [];
    for (const { name, start, end } of spellings) {
      const isInUse = masks.get(name) !== undefined;
      if (isInUse && isOurs(masks, passage, name, heldBefore)) continue;
      if (isInUse) matches.push({ rule: labelIn(name).toLowerCase(), start, end });
      masks.note('reserved', name);
      // An unknown tag in what the user or the model says has lost its value. In a result it is another layer's.
      if (isThirdParty(passage) || (passage.origin === 'user' && isNumbered(name))) masks.note('literal', name);
    }
    if (matches.length > 0) pieces[at]!.edit({ action: 'mask', matches });
  }
}
