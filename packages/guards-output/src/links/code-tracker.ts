import type { Cursor } from './cursor.js';
import { isInside, itemAt } from './list-items.js';

const LINE_BREAK = /\r\n?|\n/y;
const BLANKS = /[ \t]*/y;
const MARKS = /`+|~+/y;
const REST_OF_LINE = /[^\r\n]*/y;
const SPAN_TEXT = /[^`\r\n]*/y;
const QUOTE = />? ?/y;
const LINE_OPENING = /[^\p{L}\r\n]{0,40}/uy;
/** A list item, a footnote or a block of some renderer's own, under which indented text is no code. */
const HOLDS_INDENTED = /^\s*(?:[-*+:~](?:\s|$)|\d+[.)]|\[\^|!!!|\?\?\?|:::|===)/;
const REST_OF_LINK = /[^`<[\\)\r\n]{0,500}/y;
const LONGEST_SPAN = 2000;

/** `isQuoted` says that each of its lines starts with `> `. */
type Fence = { marks: string; indent: number; isQuoted: boolean };

/** Whether a line may be the one under a table's head. */
const isTableRule = (line: string): boolean => /\S/.test(line) && /^[\s>|:-]+$/.test(line);

/** Whether the text of a link, and then its destination, plainly end after this offset. */
function endsLink(cursor: Cursor, at: number): boolean {
  const rest = cursor.run(REST_OF_LINK, at);
  return cursor.char(at + rest.length) === ')' && /^[^\]]*\]\([^\s(]*$/.test(rest);
}

function headsTable(cursor: Cursor, lineEnd: number): boolean {
  const nextLine = cursor.run(REST_OF_LINE, lineEnd + cursor.run(LINE_BREAK, lineEnd).length);
  return isTableRule(nextLine);
}

/**
 * Follows Markdown's code blocks and spans, which a browser shows and does not act on. Taking text for code when a
 * renderer does not would let it through unread, so wherever renderers could differ, it stops taking anything for code.
 * Each method changes the state only once it has seen all that it needs.
 */
export class CodeTracker {
  fence: Fence | undefined;
  /** Spans are in doubt until the paragraph ends. */
  doubtsSpans = false;
  /** Markdown is not read in a block of HTML, which lasts until a blank line. */
  inHtmlBlock = false;
  mayBeInTable = false;
  /** The end of a line that is known to head no table, so that a long one is measured once. */
  noTableBefore = 0;
  /** How many `[` of this paragraph may be open. */
  openBrackets = 0;
  /** The end of a span that is read as text. */
  spanEnd = 0;
  mayBeInList = false;
  mayBeInQuote = false;
  /** Tags in this line are only shown. All else in it is judged, since chat programs know no indented code. */
  isIndentedCode = false;
  closedFence = false;
  lineStart = 0;
  followsBlankLine = true;
  /** Where the text starts of the list item that this line opens, and of the one that the line above opened. */
  item: number | undefined;
  itemAbove: number | undefined;

  constructor(public doubtsAll: boolean) {}

  copy(): CodeTracker {
    return Object.assign(new CodeTracker(this.doubtsAll), this);
  }

  /** Whether only indentation, or the marks of lists and quotes, stand before this offset in its line. */
  opensLine(cursor: Cursor, at: number): boolean {
    return !/\p{L}/u.test(this.#lineBefore(cursor, at).replace(/\[\^[^[\]]*\]:|\[x\]/gi, ''));
  }

  readFirstLine(cursor: Cursor): void {
    const opening = cursor.run(LINE_OPENING, 0);
    this.item = itemAt(cursor, 0, undefined, true);
    this.#noteOpening(opening, false);
  }

  /** Reads a line break, and gives the offset at which to go on. */
  readLineBreak(cursor: Cursor, at: number): number {
    const start = at + cursor.run(LINE_BREAK, at).length;
    const isBlank = at - this.lineStart < 100 && /^[ \t]*$/.test(this.#lineBefore(cursor, at));
    const item = this.fence ? undefined : itemAt(cursor, start, this.item, isBlank || this.closedFence);
    const opening = cursor.run(LINE_OPENING, start);
    const isEmpty = /^[ \t]*$/.test(opening) && /^[\r\n]?$/.test(cursor.char(start + opening.length));
    const wasFenced = this.fence !== undefined;
    const end = this.fence ? this.#readFencedLine(cursor, start, this.fence) : start;
    [this.item, this.itemAbove, this.closedFence] = [item, this.item, wasFenced && !this.fence];
    this.mayBeInTable ||= isTableRule(this.#lineBefore(cursor, at));
    [this.lineStart, this.followsBlankLine] = [start, isBlank];
    if (isBlank) this.doubtsSpans = this.inHtmlBlock = this.mayBeInTable = false;
    if (isBlank) [this.openBrackets, this.mayBeInQuote] = [0, false];
    if (wasFenced) this.isIndentedCode = false;
    else if (!isEmpty) this.#noteOpening(opening, isBlank);
    return end;
  }

  /** At a `]` that is no part of a tag. */
  closeBracket(cursor: Cursor, at: number): void {
    if (this.openBrackets > 0 && at >= this.spanEnd && !cursor.before(at).endsWith('\\')) this.openBrackets--;
  }

  /** Reads backticks or tildes, and any span that they open. Gives the offset at which to go on. */
  readMarks(cursor: Cursor, at: number): number {
    const marks = cursor.run(MARKS, at);
    const after = at + marks.length;
    if (this.doubtsAll || at < this.spanEnd) return after;
    if (marks.length >= 3 && this.opensLine(cursor, at)) return this.#openFence(cursor, at, marks);
    if (marks[0] === '~' || this.doubtsSpans || this.inHtmlBlock) return after;
    const end = cursor.before(at).endsWith('\\') ? undefined : this.#spanEnd(cursor, after, marks);
    const isSure = end === undefined || this.openBrackets === 0 || (this.openBrackets === 1 && endsLink(cursor, end));
    this.doubtsSpans = end === undefined;
    if (isSure) return end ?? after;
    // Having looked ahead for the end of a link's text, markdown-it can miss a span in it.
    this.spanEnd = end;
    return after;
  }

  #noteOpening(opening: string, followsBlank: boolean): void {
    const isIndented = /^(?: {4}|\t)/.test(opening);
    this.isIndentedCode = isIndented && (followsBlank || this.isIndentedCode) && !this.mayBeInList;
    if (this.isIndentedCode) return;
    if (followsBlank && !/^\s/.test(opening)) this.mayBeInList = false;
    this.mayBeInList ||= HOLDS_INDENTED.test(opening) || /^\s{40}/.test(opening);
    this.mayBeInQuote ||= opening.includes('>');
  }

  #lineBefore(cursor: Cursor, at: number): string {
    return at === this.lineStart ? '' : cursor.before(at).slice(this.lineStart - at);
  }

  #spanEnd(cursor: Cursor, start: number, marks: string): number | undefined {
    for (let at = start; at - start < LONGEST_SPAN;) {
      const text = cursor.run(SPAN_TEXT, at);
      // In a table, a bar ends the cell even inside a span.
      if ((text.includes('|') && this.#isInTable(cursor, at)) || cursor.char((at += text.length)) !== '`')
        return undefined;
      const closing = cursor.run(MARKS, at);
      at += closing.length;
      if (closing === marks) return at;
    }
    return undefined;
  }

  #isInTable(cursor: Cursor, at: number): boolean {
    if (this.mayBeInTable || at < this.noTableBefore) return this.mayBeInTable;
    const lineEnd = at + cursor.run(REST_OF_LINE, at).length;
    if (headsTable(cursor, lineEnd)) return true;
    this.noTableBefore = lineEnd;
    return false;
  }

  #openFence(cursor: Cursor, at: number, marks: string): number {
    const after = at + marks.length;
    const info = cursor.run(REST_OF_LINE, after);
    const margin = this.#lineBefore(cursor, at);
    // Indented by four, it only continues the paragraph above, unless that is an item which holds it.
    const isPlaced =
      /^ {0,40}$/.test(margin) &&
      (margin.length < 4 || this.followsBlankLine || isInside(this.itemAbove, margin.length));
    const isQuoted = margin === '> ';
    const isPlainInfo =
      !/`|<(?!\w+>)|!\[|\][(:[]/.test(info) && !(info.includes('|') && headsTable(cursor, after + info.length));
    if ((isPlaced || isQuoted) && isPlainInfo && !this.inHtmlBlock)
      this.fence = { marks, indent: isQuoted ? 0 : margin.length, isQuoted };
    else this.doubtsAll = true;
    return after;
  }

  #readFencedLine(cursor: Cursor, lineStart: number, { marks, indent, isQuoted }: Fence): number {
    const quote = isQuoted ? cursor.run(QUOTE, lineStart) : '';
    const start = lineStart + quote.length;
    if (isQuoted && quote !== '> ' && !(quote === '>' && /^[\r\n]$/.test(cursor.char(start)))) {
      [this.fence, this.doubtsAll] = [undefined, true];
      return lineStart;
    }
    const margin = cursor.run(BLANKS, start);
    const at = start + margin.length;
    if (/^[\r\n]?$/.test(cursor.char(at))) return at;
    const closing = cursor.run(MARKS, at);
    const mayClose = closing.startsWith(marks) && margin.length < indent + 4;
    // A line that is indented less may have ended the list that holds the block.
    if (!mayClose && margin.startsWith(' '.repeat(indent))) return at;
    const closes =
      mayClose && margin === ' '.repeat(indent) && /^ *$/.test(cursor.run(REST_OF_LINE, at + closing.length));
    this.fence = undefined;
    this.doubtsSpans = false;
    this.doubtsAll = !closes;
    return at + closing.length;
  }
}
