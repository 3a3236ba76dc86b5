/** For a character class: the hyphen and the dashes that editors put in its place. */
export const DASHES = String.raw`\-\u2010-\u2015\u2212`;

const CODE_PREFIX = String.raw`\b(?:ord|order|inv|invoice|sku|ref|po|part|isbn)[${DASHES}]`;
// A letter may touch the number when it ends an escape such as \n, as in serialised JSON.
const START = new RegExp(String.raw`(?<![a-z\d](?<!\\[nrt])|\d[._${DASHES}]|${CODE_PREFIX})`, 'y');
const END = new RegExp(String.raw`(?![a-z\d]|[._${DASHES}]\d)`, 'y');

/** What a sticky pattern matches at this offset. */
export function matchAt(pattern: RegExp, text: string, offset: number): string | undefined {
  pattern.lastIndex = offset;
  return pattern.exec(text)?.[0];
}

/** False for a piece of something longer: a decimal, a hash, a version or an order number. */
export function standsAlone(text: string, start: number, end: number): boolean {
  return matchAt(START, text, start) !== undefined && matchAt(END, text, end) !== undefined;
}

export function digitsOf(text: string): string {
  return text.replace(/\D/g, '');
}
