import type { Cursor } from './cursor.js';

const LINE_HEAD = / {0,40}(?:(?:[-*+]|\d{1,9}[.)]?) {0,5})?/y;
const ITEM = /^( *)([-*+]|\d+[.)]) {1,4}$/;

/** Whether a block with this margin stands directly inside an item whose text starts at `item`. */
export const isInside = (item: number | undefined, margin: number): boolean =>
  item !== undefined && margin >= item && margin < item + 4;

/**
 * The column at which the text of a list item starts, if every renderer takes this line for one. `above` is the same for
 * the line before, and `startsBlock` says that no paragraph is open.
 */
export function itemAt(
  cursor: Cursor,
  at: number,
  above: number | undefined,
  startsBlock: boolean,
): number | undefined {
  const head = cursor.run(LINE_HEAD, at);
  const [, margin = '', marker] = ITEM.exec(head) ?? [];
  if (!marker || !/\S/.test(cursor.char(at + head.length))) return undefined;
  const mayInterrupt = /^(?:[-*+]|1.)$/.test(marker) || margin.length < (above ?? 0);
  const isPlaced = margin.length < 4 || isInside(above, margin.length);
  return (mayInterrupt || startsBlock) && isPlaced ? head.length : undefined;
}
