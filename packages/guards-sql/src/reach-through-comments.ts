import type { FoldedText } from '@phpclaw/normalize';

const EXECUTABLE_OPENER = /\/\*m?!\d{0,6}/y;

/** Whether the space at this offset of the folded text stands for a line break. */
function isLineBreak(folded: FoldedText, offset: number): boolean {
  if (folded.text[offset] !== ' ' || offset === 0 || offset + 1 >= folded.text.length) return false;
  const from = folded.span(offset - 1, offset).end;
  const to = folded.span(offset + 1, offset + 2).start;
  return /[\n\r]/.test(folded.original.slice(from, to));
}

/**
 * For each offset, the end of the `keyword` (a sticky pattern) that only spaces and comments part it from, or 0.
 * Dialects disagree on nested and executable comments, so any reading counts. Working from the end keeps this
 * linear however many comments are opened.
 */
export function reachThroughComments(folded: FoldedText, keyword: RegExp): Int32Array {
  const { text } = folded;
  const reach = new Int32Array(text.length + 1);
  const at = (offset: number | undefined): number => (offset === undefined ? 0 : (reach[offset] ?? 0));
  const hasLineComment = text.includes('--') || text.includes('#');
  const unopened: number[] = [];
  let lineEnd: number | undefined;
  let commentEnd: number | undefined;
  let commentEndAfter: number | undefined;

  for (let i = text.length - 1; i >= 0; i--) {
    const character = text[i];
    const next = text[i + 1];
    if (character === ' ') {
      reach[i] = at(i + 1);
      if (hasLineComment && isLineBreak(folded, i)) lineEnd = i;
    } else if (character === '#' || (character === '-' && next === '-')) {
      reach[i] = at(lineEnd);
    } else if (character === '*' && next === '/') {
      reach[i] = at(i + 2); // closes an executable comment that holds the verb
      commentEndAfter = commentEnd;
      commentEnd = i + 2;
      unopened.push(commentEnd);
    } else if (character === '/' && next === '*') {
      const sharesStar = text[i + 2] === '/'; // "/*/" opens a comment and does not close it
      if (sharesStar) unopened.pop();
      const nestedEnd = unopened.pop();
      EXECUTABLE_OPENER.lastIndex = i;
      const inside = EXECUTABLE_OPENER.test(text) ? EXECUTABLE_OPENER.lastIndex : undefined;
      reach[i] = at(sharesStar ? commentEndAfter : commentEnd) || at(nestedEnd) || at(inside);
    } else {
      keyword.lastIndex = i;
      if (keyword.test(text)) reach[i] = keyword.lastIndex;
    }
  }
  return reach;
}
