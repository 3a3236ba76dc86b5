import type { Policy } from '../engine/policy.js';
import { overwrite } from '../text/edits.js';
import type { Masks } from '../text/masks.js';
import { candidatesIn, isNumbered, isTagged, labelIn, labelOf, type Spelling } from '../text/placeholders.js';
import { TAG } from '../text/tags.js';

/** A tag that was copied wrongly or made up. `<GITHUB_TOKEN>` and `<SECRET_BASE64>` are ordinary text. */
const LIKE_A_TAG = /_(?:[^\W_aeiouAEIOU]{6,12}|(?=[a-z]{0,11}\d)[a-z\d]{2,12})\W{0,3}$/;
const ANY_TAG = new RegExp(`(?<=_)${TAG}`, 'g');
const MOST_TAGS = 100;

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

  /** A tag of ours in a spelling that is not restored, such as the middle of a longer name. */
  function holdsStrayTag(text: string, spellings: readonly Spelling[]): boolean {
    const known = spellings.filter(({ name }) => masks.get(name) || masks.notes('literal').has(name));
    const tags = new Set(overwrite(text, known, ' ').toLowerCase().match(ANY_TAG));
    return [...tags].slice(0, MOST_TAGS).some((tag) => masks.withTag(tag));
  }

  return texts.some((text) => {
    const spellings = candidatesIn(text);
    return (
      spellings.some((spelling) => isUnresolved(text, spelling)) || (masks.size > 0 && holdsStrayTag(text, spellings))
    );
  });
}
