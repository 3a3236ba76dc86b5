// A value that only its label gave away is restored into a reply or a call. If the application then trims the labelled
// turn from its history, a new exchange would send the value bare. So the process notes where values stand in what it
// restored. It keeps offsets under a fingerprint, and no value.
import { LRUCache } from 'lru-cache';
import type { Piece } from '../engine/piece.js';
import { fingerprint } from '../support/fingerprint.js';
import type { Edits } from '../text/edits.js';
import type { Masks } from '../text/masks.js';

const MOST_SPANS = 200_000;

const editsByText = new LRUCache<number, Edits[]>({
  maxSize: MOST_SPANS,
  sizeCalculation: (edits) => edits.reduce((sum, { matches }) => sum + matches.length, 0),
});

export function noteRestored(masks: Masks, text: string): void {
  const found = masks.recurrences(text);
  if (found.length === 0) return;
  const edits = [true, false].map((areSecrets): Edits => {
    const matches = found.filter(({ rule }) => masks.notes('secret rules').has(rule) === areSecrets);
    return { action: 'mask', matches, areSecrets };
  });
  editsByText.set(fingerprint([text]), edits);
}

/** Takes a piece of an earlier turn of the model's. */
export function maskAsBefore(piece: Piece): void {
  if (editsByText.size === 0) return;
  for (const edits of editsByText.get(fingerprint([piece.text])) ?? []) piece.edit(edits);
}
