import type { MaskedValue, Masks } from '../text/masks.js';
import { wasSentBefore, type Passage } from './passage.js';

/** The value that we escaped in this way, for a URL or a query, when we restored the model's call. */
function findUnescaped(masks: Masks, spelled: string): MaskedValue | undefined {
  try {
    return masks.find(spelled.replaceAll("''", "'")) ?? masks.find(decodeURIComponent(spelled));
  } catch {
    return undefined;
  }
}

/** Puts a value into the vault, with what the passage tells of where it came from. */
export function holdValue(
  masks: Masks,
  passage: Passage,
  given: Pick<MaskedValue, 'rule' | 'value' | 'wasNumber'>,
): MaskedValue {
  const { size } = masks;
  const isEscaped = passage.origin === 'assistant turn' && /''|%/.test(given.value) && !masks.find(given.value);
  const held = (isEscaped && findUnescaped(masks, given.value)) || masks.hold(given, passage.follows);
  if (masks.size > size && !passage.position && passage.follows === undefined) masks.revision++;
  // A guard has found it here too, so it is older than it seemed.
  if (wasSentBefore(passage, held, masks)) masks.note('everywhere', held.placeholder);
  if (passage.source && masks.isSecret(held)) masks.note(`sources ${held.placeholder}`, passage.source);
  return held;
}
