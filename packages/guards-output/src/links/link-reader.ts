import type { Match } from '@phpclaw/core';
import type { Reader } from '../progress.js';
import { CodeTracker } from './code-tracker.js';
import { Cursor, NEEDS_MORE } from './cursor.js';
import { HtmlLinks } from './html.js';
import { MarkdownLinks } from './markdown.js';
import type { Pictures } from './repeated-pictures.js';
import type { Judge, Rule, Step } from './step.js';

// The last choice is the start of a URL that the window cuts off.
const IN_TEXT = /[\r\n`~![\]<]|https?:|ftp:|www\.|(?:h|ht|htt|https?|f|ft|ftp|w{1,3})$/gi;
const IN_TAG = new RegExp(`${IN_TEXT.source}|(?<=[\\s"'/>])[a-z]`, 'gi');
const IN_FENCE = /[\r\n]/g;
const SCHEME = /[a-z]{0,5}[:.]?\/{0,2}/iy;
const LETTERS = /[a-z]{0,9}/iy;
/** After a removal, these would make an image or a definition of the "[REDACTED]" that takes its place. */
const JOINS_LABEL = /[(:[]*/y;
/** Blocks of HTML that go on past a blank line. */
const LONG_BLOCK = /^(?:pre|script|style|textarea|xmp|plaintext|svg|math)$/i;
const COMMENT = /<!--(?:(?!-->|<!--)[^\r\n]|(?:\r\n?|\n)(?![ \t]*[\r\n])){0,4000}/y;
/** Constructs are read again for what is nested in them. Past this many in one, they are removed, which keeps that linear. */
const MOST_NESTED = 64;

/** Whether a comment starts here and ends before a blank line, so that it can hold no block of code. */
function endsInParagraph(cursor: Cursor, at: number): boolean {
  cursor.char(at + 3);
  const end = at + cursor.run(COMMENT, at).length;
  return end > at && cursor.char(end) === '-' && cursor.char(end + 1) === '-' && cursor.char(end + 2) === '>';
}

/** Finds what a reply would load, run or send. It skips only code and what it removes, so nothing hides in a harmless construct. */
export class LinkReader implements Reader {
  settled = 0;
  #code: CodeTracker;
  #html: HtmlLinks;
  #markdown: MarkdownLinks;
  #keptEnd = 0;
  #nested = 0;

  constructor(
    private readonly urls: Judge,
    private readonly pictures: Pictures,
    checksCode: boolean,
  ) {
    this.#code = new CodeTracker(checksCode);
    this.#html = new HtmlLinks(urls);
    this.#markdown = new MarkdownLinks(urls);
  }

  copy(): LinkReader {
    const copy = new LinkReader(this.urls, this.pictures.copy(), false);
    [copy.settled, copy.#keptEnd, copy.#nested] = [this.settled, this.#keptEnd, this.#nested];
    [copy.#code, copy.#html, copy.#markdown] = [this.#code.copy(), this.#html.copy(), this.#markdown.copy()];
    return copy;
  }

  read(window: string, offset: number, isLast: boolean): Match[] {
    const cursor = new Cursor(window, offset, isLast);
    const matches: Match[] = [];
    try {
      if (this.settled === 0) this.#code.readFirstLine(cursor);
      for (;;) {
        const triggers = this.#code.fence ? IN_FENCE : this.settled < this.#html.tagEnd ? IN_TAG : IN_TEXT;
        this.#advance(cursor, cursor.next(triggers, this.settled));
        if (this.settled === cursor.end) break;
        this.#advance(cursor, this.#readAt(cursor, this.settled, matches));
      }
    } catch (error) {
      if (error !== NEEDS_MORE) throw error;
    }
    return matches;
  }

  #advance(cursor: Cursor, to: number): void {
    this.pictures.pass(cursor.slice(this.settled, to));
    this.settled = to;
  }

  #ruleOf(cursor: Cursor, at: number, { rule, end, pictures = [] }: Step, nested: number): Rule | undefined {
    if (rule) return rule;
    if (nested > MOST_NESTED) return 'remote_content';
    // Pictures are counted once, so all that is still to be read of the construct must be there.
    cursor.char(end);
    return pictures.length === 0 || this.pictures.admit(pictures, at) ? undefined : 'remote_content';
  }

  /** Gives the offset at which to go on. */
  #readAt(cursor: Cursor, at: number, matches: Match[]): number {
    const char = cursor.char(at);
    if (char === '`' || char === '~') return this.#code.readMarks(cursor, at);
    if (char === '\r' || char === '\n') {
      const end = this.#code.readLineBreak(cursor, at);
      if (this.#code.followsBlankLine) this.#markdown.inImage = false;
      return end;
    }
    const step = this.#readConstruct(cursor, at, char);
    if (!step) return this.#keep(cursor, at, char);
    const { start = at } = step;
    const nested = at < this.#keptEnd ? this.#nested + 1 : 0;
    const rule = this.#ruleOf(cursor, at, step, nested);
    if (rule && step.end > start) {
      const end = step.end + cursor.run(JOINS_LABEL, step.end).length;
      matches.push({ rule, start, end });
      // What is removed may have closed a tag, a span or a block.
      if (start < this.#html.tagEnd) this.#html.tagEnd = Infinity;
      if (/[`\r\n]/.test(cursor.slice(at, end))) this.#code.doubtsAll = true;
      this.#code.doubtsSpans = true;
      return end;
    }
    // A backtick in a destination, a title or a tag opens no span.
    const isUnfinished = char === ']' ? cursor.char(step.end) !== ')' : char === '<' && this.#html.tagEnd > step.end;
    if (isUnfinished || cursor.slice(at, step.end).includes('`') || cursor.char(step.end) === '`')
      this.#code.doubtsSpans = true;
    [this.#keptEnd, this.#nested] = [Math.max(this.#keptEnd, step.end), nested];
    return this.#keep(cursor, at, char);
  }

  #keep(cursor: Cursor, at: number, char: string): number {
    if (char === '[') this.#code.openBrackets++;
    if (char === ']' && at >= this.#html.lastTagEnd) this.#code.closeBracket(cursor, at);
    return at + 1;
  }

  #readConstruct(cursor: Cursor, at: number, char: string): Step | undefined {
    if (char === '[') return undefined;
    if (char === '<') return this.#readAngle(cursor, at);
    if (char === '!') return cursor.char(at + 1) === '[' ? this.#markdown.readImage(cursor, at) : undefined;
    if (char === ']') {
      const next = cursor.char(at + 1);
      if (next === '[') this.#code.doubtsSpans = true;
      if (next === '(') return this.#markdown.readDestination(cursor, at);
      return next === ':' ? this.#markdown.readDefinition(cursor, at) : undefined;
    }
    const wasJudged = /w/i.test(char) && /https?:\/\/$/i.test(cursor.before(at));
    if (!wasJudged && /^(?:https?:\/\/|ftp:\/\/|www\.)/i.test(cursor.run(SCHEME, at)))
      return this.#markdown.readBareUrl(cursor, at);
    const mayBeAttribute = at < this.#html.tagEnd && /[\s"'/>]/.test(cursor.before(at).slice(-1));
    return mayBeAttribute ? this.#html.readAttribute(cursor, at) : undefined;
  }

  #readAngle(cursor: Cursor, at: number): Step | undefined {
    if (this.#code.isIndentedCode && !this.#code.doubtsAll) return undefined;
    const next = cursor.char(at + 1);
    if (!/[a-z/!?]/i.test(next)) {
      // It may open an e-mail autolink, in which a backtick is a letter.
      if (/\S/.test(next)) this.#code.doubtsSpans = true;
      return undefined;
    }
    const name = cursor.run(LETTERS, at + 1);
    const step = name ? this.#html.readTag(cursor, at, this.#code.mayBeInQuote) : undefined;
    if (step?.rule) return step;
    const isShortComment = next === '!' && endsInParagraph(cursor, at);
    if (isShortComment) this.#code.doubtsSpans = true;
    else if (next === '!' || next === '?' || LONG_BLOCK.test(name)) this.#code.doubtsAll = true;
    if (this.#code.opensLine(cursor, at)) this.#code.inHtmlBlock = true;
    // A tag that is left open in a block of HTML swallows the code that follows.
    if (this.#code.inHtmlBlock && this.#html.tagEnd === Infinity) this.#code.doubtsAll = true;
    return step;
  }
}
