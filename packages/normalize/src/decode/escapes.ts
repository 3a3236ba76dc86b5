import { entityNamed } from './entities.js';

const HEX = String.raw`[\da-fA-F]`;

/** One well-formed UTF-8 character, each byte written as `lead` and two digits. */
export function utf8(lead: string): string {
  const more = `${lead}[89abAB]${HEX}`;
  const two = `(?:[cC][2-9a-fA-F]|[dD]${HEX})${more}`;
  const three = `(?![eE]0${lead}[89]|[eE][dD]${lead}[abAB])[eE]${HEX}${more}${more}`;
  const four = `(?![fF]0${lead}8|[fF]4${lead}[9abAB])[fF][0-4]${more}${more}${more}`;
  return `${lead}(?:[0-7]${HEX}|${two}|${three}|${four})`;
}

/** No escape holds white space or, but for `\"`, a quote. A title or link that a terminal code carries stays in view. */
export const ESCAPE = new RegExp(
  [
    String.raw`\\(?:["'/\\bfnrt_*.@-]|u[dD][89abAB]${HEX}{2}\\u[dD][c-fC-F]${HEX}{2}|u${HEX}{4}|(?:e|033)(?=\[))`,
    utf8(String.raw`\\x`),
    // Python prints a no-break space and a soft hyphen so.
    String.raw`\\x[aA][0dD](?<!\\x${HEX}{2}.{4})`,
    utf8('%'),
    String.raw`&(?:#\d{1,8};?|#[xX]${HEX}{1,8};?|[A-Za-z][A-Za-z\d]{1,13};)`,
    String.raw`\x1b(?:\[[\d;:?]{0,48}[A-Za-z]|\(B|\]\d{1,4};{1,2})`,
  ].join('|'),
  'g',
);

const CONTROLS: Partial<Record<string, string>> = { b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', e: '\x1b', 0: '\x1b' };

export const mayHoldEscape = (text: string): boolean =>
  text.includes('\\') || text.includes('%') || text.includes('&') || text.includes('\x1b');

const unitAt = (escape: string, at: number): string => String.fromCharCode(parseInt(escape.slice(at, at + 4), 16));

function readBackslash(escape: string): string {
  const sign = escape.charAt(1);
  if (sign === 'u') return escape.length > 6 ? unitAt(escape, 2) + unitAt(escape, 8) : unitAt(escape, 2);
  if (sign !== 'x') return CONTROLS[sign] ?? sign;
  return escape.length === 4 ? unitAt(escape, 2) : decodeURIComponent(escape.replaceAll('\\x', '%'));
}

function readEntity(escape: string): string | undefined {
  const codePoint =
    escape[1] === '#' ? Number(`0${escape.slice(2).replace(';', '')}`) : entityNamed(escape.slice(1, -1));
  return codePoint === undefined || codePoint > 0x10ffff ? undefined : String.fromCodePoint(codePoint);
}

/** What a match of `ESCAPE` stands for, or `undefined` if it is no escape after all. */
export function readEscape(escape: string): string | undefined {
  switch (escape[0]) {
    case '\\':
      return readBackslash(escape);
    case '%':
      return decodeURIComponent(escape);
    case '&':
      return readEntity(escape);
    default:
      return '';
  }
}
