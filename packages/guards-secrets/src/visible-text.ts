import { findHidden } from '@phpclaw/normalize';

/** A text without its hidden characters, and the way from an offset in it back to the original. */
export type VisibleText = { text: string; original: (offset: number) => number };

/** Gives `undefined` if nothing is hidden. */
export function visibleText(text: string): VisibleText | undefined {
  const hidden = findHidden(text);
  if (hidden.length === 0) return undefined;
  let visible = '';
  let copied = 0;
  const cuts = hidden.map(({ start, end }) => {
    visible += text.slice(copied, start);
    copied = end;
    return visible.length;
  });
  function original(offset: number): number {
    let [low, high] = [0, cuts.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (cuts[middle]! <= offset) low = middle + 1;
      else high = middle;
    }
    return low === 0 ? offset : hidden[low - 1]!.end + offset - cuts[low - 1]!;
  }
  return { text: visible + text.slice(copied), original };
}
