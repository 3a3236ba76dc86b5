import { TAG } from './tags.js';

// A model may escape a placeholder for HTML, Markdown, JSON or a URL, change its letter case, or write it fullwidth.
const WIDE_OPEN = String.raw`\uFF1C\u3008\u300A\u2039\u27E8`;
const WIDE_CLOSE = String.raw`\uFF1E\u3009\u300B\u203A\u27E9`;
const WIDE_NAME = String.raw`\uFF10-\uFF19\uFF21-\uFF3A\uFF41-\uFF5A\uFF3F`;
const OPEN = String.raw`[<${WIDE_OPEN}]|&lt;|&#0?60;|&#x3c;|\\u003c|%3c`;
const CLOSE = String.raw`[>${WIDE_CLOSE}]|&gt;|&#0?62;|&#x3e;|\\u003e|%3e`;
const IN_NAME = String.raw`(?:[a-z\d${WIDE_NAME}]|\\{0,2}_)`;
const INVISIBLE = String.raw`[\p{Default_Ignorable_Code_Point}\p{Cf}]*`;

// A backslash is an escape only if both brackets have one: it may also end a folder's name.
const around = (name: string, flags: string): RegExp =>
  new RegExp(String.raw`\\{1,2}<(${name})\\{1,2}>|(?:${OPEN})(${name})(?:${CLOSE})`, flags);

const BRACKETED = around(`${IN_NAME}{3,42}`, 'gi');
// A tag cannot turn up by chance, so it still counts when the model drops the brackets.
const BARE = new RegExp(String.raw`_(?<=([A-Z][A-Z\d_]{0,31})_)${TAG}(?![A-Za-z\d])`, 'g');
// A guard may remove invisible characters, and so make a placeholder of what was none.
let disguised: RegExp | undefined;

const TAGGED = new RegExp(`_${TAG}>$`);
const NUMBERED = /_\d{1,9}>$/;

/** `name` is the plain spelling, such as `<EMAIL_1>`. */
export type Spelling = { name: string; start: number; end: number; isBare?: boolean };

export const isTagged = (name: string): boolean => TAGGED.test(name);
export const isNumbered = (name: string): boolean => NUMBERED.test(name);
const isPlaceholder = ({ name }: Spelling): boolean => isTagged(name) || isNumbered(name);

export const mayHoldPlaceholder = (text: string): boolean => text.includes('_') || text.includes('\uFF3F');

/** `EMAIL` for `<EMAIL_1>`. */
export const labelIn = (name: string): string => name.slice(1, name.lastIndexOf('_'));

export const labelOf = (rule: string): string =>
  rule
    .slice(0, 32)
    .replace(/[^a-z\d]/gi, '_')
    .toUpperCase() || 'TEXT';

function bracketed(text: string, pattern: RegExp): Spelling[] {
  const all: Spelling[] = [];
  pattern.lastIndex = 0;
  for (let found; (found = pattern.exec(text));) {
    const written = found[1] ?? found[2]!;
    const plain = /\W/.test(written) ? written.normalize('NFKC').replace(/\W/g, '') : written;
    const tagStart = plain.lastIndexOf('_');
    if (tagStart < 1) continue;
    const name = `<${plain.slice(0, tagStart).toUpperCase()}${plain.slice(tagStart).toLowerCase()}>`;
    all.push({ name, start: found.index, end: pattern.lastIndex });
  }
  return all;
}

/** All in a text that has the form `<LABEL_tag>`, whatever its tag. */
export function candidatesIn(text: string): Spelling[] {
  if (!mayHoldPlaceholder(text)) return [];
  const all = bracketed(text, BRACKETED);
  for (const { 0: tag, 1: label, index } of text.matchAll(BARE))
    all.push({ name: `<${label}${tag}>`, start: index - label!.length, end: index + tag.length, isBare: true });
  let reached = 0;
  return all.sort((a, b) => a.start - b.start).filter(({ start, end }) => start >= reached && (reached = end));
}

/** The placeholders in what a model wrote. */
export const placeholdersIn = (text: string): Spelling[] => candidatesIn(text).filter(isPlaceholder);

/** All that a model might read as a placeholder. */
export function lookAlikesIn(text: string): Spelling[] {
  if (!mayHoldPlaceholder(text)) return [];
  disguised ??= around(`(?:${INVISIBLE}${IN_NAME}){3,42}${INVISIBLE}`, 'giu');
  return bracketed(text, disguised).filter(isPlaceholder);
}

const LONGEST_SPELLING = 140;
const UNFINISHED = new RegExp(
  String.raw`[<&%\\${WIDE_OPEN}][\w<&%\\#;${WIDE_NAME}]{0,140}$|[A-Z][A-Z\d_]{0,32}(?:(?<=_)[a-z\d]{1,8})?$`,
);

/** The offset from which the end of a text may be the start of a placeholder. */
export function unfinishedFrom(text: string): number {
  const tail = Math.max(0, text.length - LONGEST_SPELLING);
  const found = text.slice(tail).search(UNFINISHED);
  return found < 0 ? text.length : tail + found;
}

/** What a placeholder counts as, when `Surroundings` reads past it. */
export const standIn = (placeholder: string): string => placeholder.slice(1, -1);
