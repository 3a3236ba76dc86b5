import type { ScanContext } from '../contract/contract.js';
import { checkMatches } from '../findings/check-matches.js';
import type { Match } from '../findings/finding.js';
import { overwrite } from '../text/edits.js';
import type { Masks } from '../text/masks.js';
import { recurrences } from './cleaner.js';
import type { Steps } from './drive.js';
import type { Policy } from './policy.js';

// Of a long text, an event holds the part around its first finding.
const [SHOWN_BEFORE, SHOWN] = [2000, 12_000];
/** Read on either side of that part, so that a value which it cuts through is still recognised. */
const MARGIN = 4000;

const quietly = (context: ScanContext): ScanContext => ({ ...context, stream: undefined, emit: () => {} });

/** The text with stars in place of the vault's values, and of all that the chain's synchronous guards protect. */
export function conceal(
  text: string,
  { protectors }: Policy,
  context: ScanContext,
  masks: Masks,
  known: readonly Match[] = [],
): string {
  const spans = [known, recurrences(text, masks), masks.monitored.find(text)];
  for (const { key, guard } of protectors)
    if (guard.find) spans.push(checkMatches(key, guard.find(text, quietly(context)), text));
  return overwrite(text, spans.flat(), '*');
}

/**
 * The same with every guard, since one that comes after the guard that blocked has not read the text yet. Gives the
 * part around `focus`, and where it starts.
 */
export function* concealExcerpt(
  text: string,
  focus: number,
  policy: Policy,
  context: ScanContext,
  masks: Masks,
): Steps<{ excerpt: string; offset: number }> {
  const offset = Math.max(0, Math.min(focus - SHOWN_BEFORE, text.length - SHOWN));
  const from = Math.max(0, offset - MARGIN);
  const read = text.slice(from, offset + SHOWN + MARGIN);
  try {
    let found: readonly Match[] = [];
    for (const { key, guard } of policy.protectors) {
      if (!guard.findAsync) continue;
      const answer = Promise.resolve(guard.findAsync(read, quietly(context)));
      found = found.concat(checkMatches(key, (yield { key, answer }) as Match[], read));
    }
    const concealed = conceal(read, policy, context, masks, found);
    return { excerpt: concealed.slice(offset - from, offset - from + SHOWN), offset };
  } catch {
    // The verdict stands whatever happens here, and a text that could not be read is not shown.
    return { excerpt: '', offset: 0 };
  }
}
