export type Span = readonly [start: number, end: number];

/** What folding has lost. */
export type Source = {
  field: string | undefined;
  /** Whether the space at this offset was a single one, and no line break or column gap. */
  isOneSpace(offset: number): boolean;
};

/** A built-in kind of personal data. It reads folded text, and only where there is an anchor. */
export type PiiType = {
  name: string;
  /** `number` is the first digit of a group that opens a long number, an IBAN or a dotted quad. */
  anchor: 'at-sign' | 'number' | 'number or colon';
  /** The value at or around this anchor, if there is one. */
  read(text: string, anchor: number, source: Source): Span | undefined;
  /** Its shape is its only evidence, so groups that stand apart like table columns do not count. */
  singleSpaced?: boolean;
};
