import type { Policy } from '../engine/policy.js';
import type { Masks } from '../text/masks.js';
import { candidatesIn, isNumbered, isTagged, labelIn, labelOf, type Spelling } from '../text/placeholders.js';

/** A tag that was copied wrongly or made up. `<GITHUB_TOKEN>` and `<SECRET_BASE64>` are ordinary text. */
const LIKE_A_TAG = /_(?:[^\W_aeiouAEIOU]{6,12}|(?=[a-z]{0,11}\d)[a-z\d]{2,12})\W{0,3}$/;

/** Whether the texts hold a placeholder of ours that has no value here, and is nobody's own text. */
export function holdsUnresolved(texts: readonly string[], masks: Masks, { entries }: Policy): boolean {
  const isOurLabel = (label: string): boolean =>
    masks.hasLabel(label) ||
    entries.some(({ guard, traits }) => traits.masks && guard.rules?.some((rule) => labelOf(rule) === label));

  function isUnresolved(text: string, { name, start, end, isBare }: Spelling): boolean {
    if (masks.get(name) || masks.notes('literal').has(name)) return false;
    if (isTagged(name) && !isBare) return true;
    const written = text.slice(start, end);
    const label = labelIn(name);
    // In lower case it may well be an element of some markup.
    return written.includes(label) && (isNumbered(name) || LIKE_A_TAG.test(written)) && isOurLabel(label);
  }
  return texts.some((text) => candidatesIn(text).some((spelling) => isUnresolved(text, spelling)));
}
