import { BACKSLASH } from './signs.js';

const ESCAPED: Record<string, string> = { n: '\n', r: '\r', t: '\t', '"': '"', "'": "'", '\\': '\\', '/': '/' };
const UNICODE_ESCAPE = /\\u[\da-f]{4}/iy;

/** Reads one character at a time, through the escapes of a JSON string. */
export class CharacterReader {
  /** Where the character that was last read ends. */
  end = 0;

  /** Gives its code point. */
  read(text: string, index: number): number {
    const codePoint = text.codePointAt(index)!;
    this.end = index + (codePoint > 0xffff ? 2 : 1);
    if (codePoint !== BACKSLASH) return codePoint;

    UNICODE_ESCAPE.lastIndex = index;
    if (UNICODE_ESCAPE.test(text)) {
      this.end = UNICODE_ESCAPE.lastIndex;
      return parseInt(text.slice(index + 2, this.end), 16);
    }
    const escaped = ESCAPED[text.charAt(index + 1)];
    if (escaped === undefined) return codePoint;
    this.end++;
    return escaped.charCodeAt(0);
  }
}
