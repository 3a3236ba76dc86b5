/** For a character class: the hyphen and the dashes that editors put in its place. */
export const DASHES = String.raw`\-\u2010-\u2015\u2212`;
/** For a character class: what folds to a digit, by its first unit. */
export const DIGIT = String.raw`\d\xB2\xB3\xB9\u0660-\u0669\u06F0-\u06F9\u0966-\u096F\u09E6-\u09EF\u0E50-\u0E59\u2070-\u2089\u2460-\u24FF\uFF10-\uFF19\uD835\uD83E`;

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

/** After a number, these make it an amount. */
export const UNIT =
  /[.,]\d\d?(?![\d.,/-])| ?(?:[%\u20AC\u00A3\u5143\u5186]|(?:dollars?|euros?|pounds|rupees|yen|usd|eur|gbp|inr|points|miles|km|kg|mm|px|[kmg]b|bytes|bits?|[mk]?hz|ms|seconds|minutes|hrs|hours|days|years|times|units|items|users|people|rows)(?![a-z]))/y;
