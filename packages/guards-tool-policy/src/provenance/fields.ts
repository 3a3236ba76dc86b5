/** A text taken apart into the short, whole values of records, and everything else. */
export type Parted = {
  fields: string[];
  prose: string[];
  /** Both in the order of the text, each value after its key. */
  sequence: string[];
};

const LONGEST_FIELD = 2048;
const MOST_WORDS = 6;
const DEEPEST = 3;

// JSON, or what Python prints for a dict, a list or an object.
const OPENS_LITERAL = /^\s*(?:[[({]\s*['"[({\d\]}]|\[?\w{1,40}\(\w{1,40}=|\w{1,40}=['"\d])/;
const KEY = /^( *(?:- +)*)(?:([\p{L}_][\p{L}\p{N}_.-]{0,40}(?: [\p{L}\p{N}_&.'-]{1,20}){0,3}):(?: +|$))?/u;
const PROSE_KEY = /^(?:Body|Content|Message|Text|Notes?|Description|Snippet)$/;
const ESCAPES: Record<string, string> = { n: '\n', r: '\n', t: ' ' };

const unescape = (quoted: string): string =>
  quoted.replace(/\\(?:\n *|([nrt"'\\/ ])|(u[\da-fA-F]{4}|x[\da-fA-F]{2}))/g, (_, letter?: string, code?: string) => {
    if (code) return String.fromCharCode(parseInt(code.slice(1), 16));
    return letter ? (ESCAPES[letter] ?? letter) : '';
  });

const isShort = (value: string): boolean =>
  value.length <= LONGEST_FIELD &&
  !value.includes('\n') &&
  value.split(' ').filter((word) => /\p{L}{2}/u.test(word)).length <= MOST_WORDS;

/** The offset of the quote that closes the one at `start`, or the end of the text. */
function closingQuote(text: string, start: number, isYaml: boolean): number {
  const quote = text[start];
  const doubles = isYaml && quote === "'";
  for (let at = start + 1; at < text.length; at++) {
    if (doubles ? text[at] === quote && text[at + 1] === quote : text[at] === '\\') at++;
    else if (text[at] === quote) return at;
  }
  return text.length;
}

function addValue(value: string, parted: Parted, depth: number): void {
  if (depth < DEEPEST && OPENS_LITERAL.test(value) && /^\s*[[{]/.test(value) && !value.includes('\n'))
    readLiteral(value, parted, depth + 1);
  else {
    (isShort(value) ? parted.fields : parted.prose).push(value);
    parted.sequence.push(value);
  }
}

function readLiteral(text: string, parted: Parted, depth: number): void {
  const quotes = /['"]/g;
  let at = 0;
  const addBare = (bare: string): void => {
    for (const part of bare.split(/[,[\]{}()=]|: /)) if (/\w/.test(part)) addValue(part.trim(), parted, DEEPEST);
  };
  for (let quote; (quote = quotes.exec(text)); quotes.lastIndex = at) {
    const end = closingQuote(text, quote.index, false);
    addBare(text.slice(at, quote.index));
    addValue(unescape(text.slice(quote.index + 1, end)), parted, depth);
    at = end + 1;
  }
  addBare(text.slice(at));
}

const lineEnd = (text: string, from: number): number => (text.indexOf('\n', from) + 1 || text.length + 1) - 1;

/** Where a value ends that goes on over the lines that are indented further than its key. */
function valueEnd(text: string, from: number, indent: number): number {
  let end = lineEnd(text, from);
  for (let at = end; at < text.length;) {
    const line = text.slice(at + 1, (at = lineEnd(text, at + 1)));
    const depth = line.search(/\S/);
    if (depth > indent) end = at;
    else if (depth >= 0) break;
  }
  return end;
}

/**
 * Reads YAML or header lines for as long as the text is that, and gives the offset at which prose begins. So a line
 * such as "IBAN: …" in the body of a mail is no field.
 */
function readRecords(text: string, values: string[]): number {
  let at = 0;
  while (at < text.length) {
    const line = text.slice(at, lineEnd(text, at));
    const [lead, margin = '', key] = KEY.exec(line)!;
    const isHeader = margin === '' && /^\p{Lu}/u.test(key ?? '');
    const start = at + lead.length;
    const valuesBefore = values.length;
    let end = at + line.length;
    if (line.trim() === '') {
      // The blank line after a mail's headers opens its body.
      if (/^(?:From|Subject):/m.test(text.slice(Math.max(0, at - 400), at))) return at;
    } else if (key === undefined ? !margin.includes('-') : isHeader && PROSE_KEY.test(key)) return at;
    else if (text[start] === '"' || text[start] === "'") {
      const closing = closingQuote(text, start, true);
      values.push(unescape(text.slice(start + 1, closing)));
      end = lineEnd(text, closing);
      values.push(text.slice(closing + 1, end));
    } else if (start < end) {
      end = valueEnd(text, start, key === undefined ? margin.length - 2 : margin.length);
      const value = text.slice(start, end).trim();
      if (isHeader && key !== 'Subject' && !isShort(value)) return at;
      values.push(value);
    }
    if (key !== undefined) values.splice(valuesBefore, 0, key);
    at = end + 1;
  }
  return text.length;
}

/** The cells of a table with commas, tabs or bars, if the whole text is one. */
function cellsOf(text: string): string[] | undefined {
  const separator = /[|\t,]/.exec(text.slice(0, Math.min(lineEnd(text, 0), 200)))?.[0];
  if (!separator) return undefined;
  const rows = text.split('\n').map((line) => line.split(separator).map((cell) => cell.trim()));
  const isHeading = rows[0]!.filter((cell) => /^[\p{L}_][\p{L}\d_ -]{0,24}$/u.test(cell)).length > 1;
  return rows.length > 1 && isHeading && rows.every((row) => row.length === rows[0]!.length) ? rows.flat() : undefined;
}

/** Takes apart one string of a result, which may itself be JSON, YAML, Python's print of a value, or a table. */
export function partFields(given: string, parted: Parted): void {
  const text = given.replace(/\r\n?/g, '\n').trim();
  if (OPENS_LITERAL.test(text)) return readLiteral(text, parted, 0);
  let values: string[] = [];
  let rest = text.slice(readRecords(text, values));
  // One labelled line is a sentence, as in "New IBAN: …".
  if (values.length <= 2 && !text.startsWith('- ')) {
    values = cellsOf(text) ?? [text];
    rest = '';
  }
  for (const value of values) addValue(value, parted, DEEPEST - 1);
  if (rest === '') return;
  parted.prose.push(rest);
  // What follows the headers is their mail's body, unless more mails follow in it.
  if (!/^From: /m.test(rest)) parted.sequence.push('body', rest);
  // A sender picks this address in any case, so a forged line gains him nothing.
  for (const [, sender] of rest.matchAll(/^From: (.{1,300})$/gm)) parted.fields.push(sender!);
}
