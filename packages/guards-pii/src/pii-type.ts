export type Span = readonly [start: number, end: number];

/** A built-in kind of personal data. It reads folded text, and only where there is an anchor. */
export type PiiType = {
  name: string;
  /** `number` is the first digit of each group that opens a run of seven digits or more. */
  anchor: 'at-sign' | 'number';
  /** The value at or around this anchor, if there is one. */
  read(text: string, anchor: number): Span | undefined;
  /** Its shape is its only evidence, so groups that stand apart like table columns do not count. */
  singleSpaced?: boolean;
};
