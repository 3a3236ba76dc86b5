/** Thrown to stop reading where the rest of a stream must be seen first. It is made once, since that happens often. */
export const NEEDS_MORE = new Error('The stream has not come far enough.');

/** No more than a stream's window is sure to show. */
const LOOK_BACK = 100;

/** A window on a reply, addressed by offsets into the whole reply. */
export class Cursor {
  readonly end: number;

  constructor(
    private readonly window: string,
    private readonly offset: number,
    readonly isLast: boolean,
  ) {
    this.end = offset + window.length;
  }

  /** The character at an offset, or nothing past the end of the reply. */
  char(at: number): string {
    if (at >= this.end && !this.isLast) throw NEEDS_MORE;
    return this.window.charAt(at - this.offset);
  }

  /** What a sticky pattern takes from here. The pattern must take all that may yet become a match. */
  run(pattern: RegExp, at: number): string {
    pattern.lastIndex = at - this.offset;
    const taken = pattern.exec(this.window)?.[0] ?? '';
    this.char(at + taken.length);
    return taken;
  }

  /** Where a global pattern next matches, or the end of the window. */
  next(pattern: RegExp, from: number): number {
    pattern.lastIndex = from - this.offset;
    return (pattern.exec(this.window)?.index ?? this.window.length) + this.offset;
  }

  slice(start: number, end: number): string {
    return this.window.slice(start - this.offset, end - this.offset);
  }

  before(at: number): string {
    return this.slice(Math.max(this.offset, at - LOOK_BACK), at);
  }
}
