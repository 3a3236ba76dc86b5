import type { Reading, Span } from './reading.js';

export type Value = Span & { text: string; isQuoted: boolean };

/** How a value without quotes ends: at a space only, at the next `&` too, or where the next field or a sentence goes on. */
export type Ending = 'word' | 'query' | 'field';

const QUOTE = /(?:[bru@]|\$(?='))?(?:"{3}(?=\w)|["'`])/y;
/** SQL and YAML double a quote to escape it. */
const QUOTE_OR_BREAK = /(?<=\w)''(?=\w)|["'`\r\n]/g;
const ENDS_JSON_STRING = /"(?:[,:\]}\s]|$)/y;
const BETWEEN_JSON_STRINGS = /^\s*[,:\]}](?:[\s\d,:[\]{}.eE+-]|true|false|null)*$/;
/** A longer value is a token, which has no spaces or brackets. */
const LONGEST_QUOTED = 256;

/** Scripts that are written without spaces end a value, and so do typographic quotes. */
const UNQUOTED = /(?:[!#-&(-_a-~\xA1-\u052F\u20AC]|(?<![\s:=])["'`](?=[\w!#$%&*@^~])){0,256}/y;
const REST_OF_TOKEN = /[\w+/.~%-]*={0,2}/y;
const MARKUP = /<\/[A-Za-z][\w:.-]*>|<br\b|\]\]>|\)\]\(/;
const NEXT_FIELD = /[&;,](?:(?:[A-Za-z][a-z_]{2}|[A-Z]{3})[\w.-]{0,30}[=:]|[A-Z][a-z]{3,12}$)/;
const PASSWORD_SIGN = /[!#$%&*?@^]./;
const PAIRS: Partial<Record<string, string>> = { ')': '(', ']': '[', '}': '{', '>': '<' };

/** The quote that closes a value is spelled as the one that opened it. One that is escaped more deeply is part of it. */
function endOfQuoted(reading: Reading, start: number): number | undefined {
  const { text } = reading;
  const [quote, width] = [text[start - 1], reading.widthAt(start - 1)];
  for (const { 0: sign, index } of text.slice(start, start + LONGEST_QUOTED).matchAll(QUOTE_OR_BREAK)) {
    const signWidth = reading.widthAt(start + index);
    if (sign === quote && signWidth <= width) return start + index;
    if (sign < ' ' || (signWidth === 1 && reading.at(ENDS_JSON_STRING, start + index))) return undefined;
  }
  if (text.length - start < LONGEST_QUOTED) reading.hold(start);
  return undefined;
}

function endOfWord(reading: Reading, start: number): number {
  let end = start + reading.at(UNQUOTED, start)![0].length;
  if (end - start === LONGEST_QUOTED) end += reading.at(REST_OF_TOKEN, end)![0].length;
  if (end === reading.text.length) reading.hold(start);
  return end;
}

function withoutPunctuation(word: string, ending: Ending): string {
  const opened = new Set(word.match(/[([{<]/g));
  let end = word.length;
  for (; end > 0; end--) {
    const opener = PAIRS[word[end - 1]!];
    if (opener ? ending === 'word' || opened.has(opener) : !'.,;\\'.includes(word[end - 1]!)) break;
  }
  return word.slice(0, end);
}

function lengthInQuery(reading: Reading, start: number, word: string): number {
  for (const { index } of word.matchAll(/[&#]/g)) {
    // An ampersand in a value is percent-encoded once more than the equals sign before it; one in HTML is not.
    const width = reading.widthAt(start + index);
    if (width !== reading.widthAt(start - 1) + 2) return index;
  }
  return word.length;
}

/** The signs before the default in `${NAME:-default}`, from the dollar on or from wherever the name's finder stopped. */
const BEFORE_DEFAULT = /"?(?:\$\{\w{1,64}:?[-=]){1,3}|(?<=\$\{\w{1,64}:)[-=?+]|(?<=\$\{\w{1,64}:?=)/y;

/** The default of a shell variable, without the signs around it. A message after `:?` is no value. */
function readDefault(reading: Reading, from: number): Value | undefined {
  const signs = reading.at(BEFORE_DEFAULT, from)?.[0];
  if (signs === undefined) return undefined;
  const start = from + signs.length;
  if (signs === '?') return { start, end: start, text: '', isQuoted: false };
  if (/["']/.test(reading.text.charAt(start))) return readLiteral(reading, start, 'word');
  const word = reading.text.slice(start, endOfWord(reading, start));
  const text = word.startsWith('${') ? '' : word.split('}', 1)[0]!;
  return { start, end: start + text.length, text, isQuoted: true };
}

/** The whole value that starts here, with any punctuation in it. */
export function readValue(reading: Reading, from: number, ending: Ending): Value {
  return readDefault(reading, from) ?? readLiteral(reading, from, ending);
}

function readLiteral(reading: Reading, from: number, ending: Ending): Value {
  const { text } = reading;
  const start = from + (reading.at(QUOTE, from)?.[0].length ?? 0);
  const closing = start > from ? endOfQuoted(reading, start) : undefined;
  if (closing !== undefined) {
    const end = BETWEEN_JSON_STRINGS.test(text.slice(start, closing)) ? start : closing;
    return { start, end, text: text.slice(start, end), isQuoted: true };
  }
  let word = text.slice(start, endOfWord(reading, start)).split(MARKUP, 1)[0]!;
  if (ending === 'query') word = word.slice(0, lengthInQuery(reading, start, word));
  word = word.split(NEXT_FIELD, 1)[0]!;
  // A last sign is part of a value that fills an element, or that ends a line and has other signs in it.
  const next = text.slice(start + word.length, start + word.length + 2);
  const isWhole =
    (next === '</' && text[start - 1] === '>') || (/^(?:[\r\n]|$)/.test(next) && PASSWORD_SIGN.test(word));
  if (!isWhole) word = withoutPunctuation(word, ending);
  return { start, end: start + word.length, text: word, isQuoted: false };
}
