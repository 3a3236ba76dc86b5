// The pieces of regular expressions from which the grammar is built. They read the text as given, where line breaks show.
const { raw } = String;

export const oneOf = (...choices: string[]): string => `(?:${choices.join('|')})`;
export const optional = (part: string): string => `(?:${part})?`;

/** Keywords, written with spaces between them. */
export const keywords = (list: string): string[] => list.trim().split(/\s+/);

/** Also an invisible character, and a line break that is escaped in a string. */
export const SPACE = oneOf(raw`[\s\u200B-\u200F\u2060]`, raw`\\[nrt]`);
export const WORD_END = raw`(?![\w\x80-\uFFFF])`;
export const COMMENT = oneOf(raw`/\*`, raw`\*/`, '--', '#');

// Names and lists are read only so far, which keeps the time linear. One that goes on counts as a statement.
const LONGEST_WORD = 64;
export const MOST_NAMES = 32;
export const AFTER_OVERLONG_WORD = raw`(?<=\S{${LONGEST_WORD}})`;

const DOUBLE_QUOTED = raw`\\?"[^"\s][^"]{0,256}"`;
const SINGLE_QUOTED = raw`'[^'\s][^']{0,256}'`;
const BACKTICKED = raw`\\?\x60[^\x60\s][^\x60]{0,256}\x60`;
const BRACKETED = raw`\[[^\]]{1,256}\]`;

/** Where a program fills in a name: `{table}`, `#{table}` or `%(table)s`. */
const TEMPLATE = oneOf(raw`#?\{[^{}]{0,256}\}`, raw`%\(\w{1,64}\)s`);

const NAME_CHARACTER = raw`[\w$@%?:&\u00AA-\u167F\u1681-\u1FFF\u3040-\uFEFE\uFF00-\uFFFF]`;
const INNER_HYPHEN = raw`-(?=\w)`;

const WORD_PART = oneOf(DOUBLE_QUOTED, SINGLE_QUOTED, BACKTICKED, BRACKETED, TEMPLATE, NAME_CHARACTER, INNER_HYPHEN);
const WORD = `${WORD_PART}{1,${LONGEST_WORD}}${oneOf(`(?!${WORD_PART})`, AFTER_OVERLONG_WORD)}`;

const ENGLISH_WORD = oneOf(
  ...keywords('the an my your our their his her its this that these those each every it them here there'),
);

/** "Delete from the list" is a sentence, but a table may be called "it" in "delete from it where". */
const NOT_A_SENTENCE = raw`(?!${ENGLISH_WORD}\s+(?!where\s)[a-z])`;

const DOT = raw`${SPACE}*\.+${SPACE}*`;
export const COMMA = `${SPACE}*,${SPACE}*`;

/** Such as `users` or `shop.public."order lines"`. */
export const NAME = `${NOT_A_SENTENCE}${WORD}(?:${DOT}${WORD}){0,4}`;

/** PostgreSQL writes `users *` for a table with those that inherit from it. */
export const WITH_DESCENDANTS = optional(raw`${SPACE}*\*`);

/** What may follow the first name of a list. */
export const MORE_NAMES = `${WITH_DESCENDANTS}(?:${COMMA}${NAME}){0,${MOST_NAMES}}`;

// SQL Server needs no semicolon between statements.
const NEXT_STATEMENT = oneOf(
  ...keywords(`select insert update delete drop create alter truncate exec execute declare begin commit rollback
    raiserror end go print waitfor shutdown grant revoke deny merge use else while return backup dbcc checkpoint`),
  raw`(?:set|if) (?:@|nocount|exists|\d)`,
);

const CLOSING_CHARACTER = raw`[;\r\n\0)("'\x60|<>&]`;
const BACKSLASH = raw`\\`;
const DOLLAR_QUOTE = raw`\$\w{0,64}\$`;
const TRAILING_COMMENT = optional(raw`[.,]\s*`) + COMMENT;
const CLOSING = oneOf('$', CLOSING_CHARACTER, BACKSLASH, DOLLAR_QUOTE, TRAILING_COMMENT);
const END = oneOf(AFTER_OVERLONG_WORD, raw`[ \t]*${CLOSING}`);

/** After any spaces: the end of the statement, or one of these clauses. */
export function endOr(...clauses: string[]): string {
  const allSpaces = `${SPACE}+(?!${SPACE})`;
  const clause = oneOf(...clauses, NEXT_STATEMENT) + WORD_END;
  return oneOf(END, allSpaces + oneOf(END, clause));
}
