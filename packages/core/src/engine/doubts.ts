// A value that a model only half believes to be a name may be an ordinary word, so it is masked where it was found.
import type { Masks } from '../text/masks.js';
import type { Passage } from './passage.js';
import type { Piece } from './piece.js';

const SURE = 0.9;

const isModels = ({ origin }: Passage): boolean => origin === 'model' || origin === 'assistant turn';

/** Notes which of the values that guards have just masked are in doubt. `heldBefore` is the vault's size before that. */
export function noteDoubts(masks: Masks, pieces: readonly Piece[], heldBefore: number): void {
  const isDoubted = ({ edited, maskedByGuards }: Piece): boolean =>
    edited && maskedByGuards.some(({ score = 1 }) => score < SURE);
  if (masks.notes('doubtful').size === 0 && !pieces.some(isDoubted)) return;
  const sure: string[] = [];
  for (const piece of pieces) {
    if (!piece.edited || isModels(piece.passage)) continue;
    for (const { start, end, score = 1 } of piece.maskedByGuards) {
      const held = masks.find(piece.text.slice(start, end));
      if (!held) continue;
      if (score >= SURE || /\d/.test(held.value)) sure.push(held.placeholder);
      else if (masks.get(held.placeholder)!.serial >= heldBefore) masks.note('doubtful', held.placeholder);
    }
  }
  for (const placeholder of sure) if (masks.notes('doubtful').has(placeholder)) masks.note('confirmed', placeholder);
}

/** Only the user's words are spared. A reply or a tool's result may hold the value because we restored it. */
export function spreadsTo(passage: Passage, placeholder: string, masks: Masks): boolean {
  if (passage.origin !== 'user') return true;
  return !masks.notes('doubtful').has(placeholder) || masks.notes('confirmed').has(placeholder);
}
