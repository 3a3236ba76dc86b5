// A model may escape a placeholder for HTML, Markdown, JSON or a URL, and change its letter case.
const OPEN = String.raw`<|&lt;|&#0?60;|&#x3c;|\\u003c|%3c`;
const CLOSE = String.raw`>|&gt;|&#0?62;|&#x3e;|\\u003e|%3e`;
const IN_NAME = String.raw`(?:[a-z\d]|\\{0,2}_)`;
const INVISIBLE = String.raw`[\p{Default_Ignorable_Code_Point}\p{Cf}]*`;

// A backslash is an escape only if both brackets have one: it may also end a folder's name.
const around = (name: string, flags: string): RegExp =>
  new RegExp(String.raw`\\{1,2}<(${name})\\{1,2}>|(?:${OPEN})(${name})(?:${CLOSE})`, flags);

const WRITTEN = around(`${IN_NAME}{3,42}`, 'gi');
// A guard may remove invisible characters, and so make a placeholder of what was none.
let disguised: RegExp | undefined;

/** `name` is the plain spelling, such as `<EMAIL_1>`. */
export type Spelling = { name: string; start: number; end: number };

function spellings(text: string, pattern: RegExp): Spelling[] {
  const all: Spelling[] = [];
  pattern.lastIndex = 0;
  for (let found; (found = pattern.exec(text));) {
    const name = `<${(found[1] ?? found[2]!).replace(/\W/g, '').toUpperCase()}>`;
    if (/_\d{1,9}>$/.test(name)) all.push({ name, start: found.index, end: pattern.lastIndex });
  }
  return all;
}

/** The placeholders in what a model wrote. */
export const placeholdersIn = (text: string): Spelling[] => (text.includes('_') ? spellings(text, WRITTEN) : []);

/** All that a model might read as a placeholder. */
export function lookAlikesIn(text: string): Spelling[] {
  if (!text.includes('_')) return [];
  return spellings(text, (disguised ??= around(`(?:${INVISIBLE}${IN_NAME}){3,42}${INVISIBLE}`, 'giu')));
}

const LONGEST_SPELLING = 140;
const UNFINISHED = /[<&%\\][\w<&%\\#;]{0,140}$/;

/** The offset from which the end of a text may be the start of a placeholder. */
export function unfinishedFrom(text: string): number {
  const tail = Math.max(0, text.length - LONGEST_SPELLING);
  const found = text.slice(tail).search(UNFINISHED);
  return found < 0 ? text.length : tail + found;
}

export const labelOf = (rule: string): string =>
  rule
    .slice(0, 32)
    .replace(/[^a-z\d]/gi, '_')
    .toUpperCase() || 'TEXT';

/** What a placeholder counts as, when `Surroundings` reads past it. */
export const standIn = (placeholder: string): string => placeholder.slice(1, -1);
