// What must follow each phrase for a database to accept it. These read the text as given, where line breaks still show.
const SPACE = String.raw`(?:[\s\u200B-\u200F\u2060]|\\[nrt])`;
const WORD_END = String.raw`(?![\w\x80-\uFFFF])`;
const ENGLISH = 'the|an|my|your|our|their|his|her|its|this|that|these|those|each|every|it|them|here|there';
const QUOTED = String.raw`\\?"[^"\s][^"]{0,256}"|'[^'\s][^']{0,256}'|\\?\x60[^\x60\s][^\x60]{0,256}\x60|\[[^\]]{1,256}\]`;
const TEMPLATE = String.raw`#?\{[^{}]{0,256}\}|%\(\w{1,64}\)s`;
const PART = String.raw`(?:${QUOTED}|${TEMPLATE}|[\w$@%?:&\u00AA-\u167F\u1681-\u1FFF\u3040-\uFEFE\uFF00-\uFFFF]|-(?=\w))`;
// Names and lists are read only so far, which keeps the time linear. One that goes on counts as a statement.
const WORD = `${PART}{1,64}(?:(?!${PART})|(?<=\\S{64}))`;
const MOST_NAMES = 32;
const COMMENT = String.raw`/\*|\*/|--|#`;
const NAME = String.raw`(?!(?:${ENGLISH})\s+(?!where\s)[a-z])${WORD}(?:${SPACE}*\.+${SPACE}*${WORD}){0,4}`;

// SQL Server needs no semicolon between statements.
const NEXT_STATEMENT =
  'select|insert|update|delete|drop|create|alter|truncate|exec|execute|declare|begin|commit|rollback|raiserror|end|go|print|waitfor|shutdown|grant|revoke|deny|merge|use|else|while|return|backup|dbcc|checkpoint';
const END = String.raw`(?<=\S{64})|[ \t]*(?:$|[;\r\n\0)("'\x60|<>&]|\\|\$\w{0,64}\$|(?:[.,]\s*)?(?:${COMMENT}))`;

/** After any spaces: the end of the statement, or one of these clauses. */
function endOr(clauses: string): string {
  return `(?:${END}|${SPACE}+(?!${SPACE})(?:${END}|(?:${clauses}|${NEXT_STATEMENT}|(?:set|if) (?:@|nocount|exists|\\d))${WORD_END}))`;
}

const MORE_NAMES = String.raw`(?:${SPACE}*\*)?(?:${SPACE}*,${SPACE}*${NAME}){0,${MOST_NAMES}}`;
const DROPPED = `${NAME}${MORE_NAMES}${endOr('cascade|restrict|purge|sync|no delay|on cluster|with(?= ?\\(| force)|force')}`;
const DELETE_CLAUSE =
  'where|using|returning|output|order\\s+by|limit|partition|option|indexed|not indexed|for portion|on cluster|with(?= ?\\()|from|(?:inner |left |right |cross )?join';
const ALTERATION =
  'add|drop|rename|alter|modify|change|set|reset|owner|enable|disable|attach|detach|validate|convert|engine|auto_increment|truncate|delete|update|clear|replace|swap|switch|move|rebuild|reorganize|exchange|discard|remove|coalesce|inherit|no|not|force|cluster|replica|comment|default|character|charset|collate|check|nocheck|with|on cluster|order by|partition|algorithm|lock|shrink|split|merge|\\w+(?= ?=)';

const TAILS: Record<string, string> = {
  'drop table': DROPPED,
  'drop database': DROPPED,
  'drop schema': DROPPED,
  'drop index': `(?:concurrently${SPACE}+)?(?:if${SPACE}+exists|${NAME}${SPACE}+on${SPACE}+${NAME}${endOr('algorithm|lock|with')}|${DROPPED})`,
  'truncate table': `(?:only${SPACE}+)?${NAME}${MORE_NAMES}${endOr('cascade|restrict|restart|continue|reuse|immediate|purge|preserve|partition|sync|on cluster|with(?= ?\\()')}`,
  'delete from': String.raw`(?:only${SPACE}*)?(?:\(|${NAME}(?:\.\*)?${MORE_NAMES}(?:${SPACE}+as${SPACE}+${NAME}|${SPACE}+${NAME})??${endOr(DELETE_CLAUSE)})`,
  'alter table': String.raw`(?:only${SPACE}+)?${NAME}(?:${SPACE}*\*)?${SPACE}*(?:(?:${ALTERATION})${WORD_END}|\.?${SPACE}?(?:${COMMENT})|(?<=\S{64})|[$%{]|["'] ?[+|.])`,
};

// A comment can hide anything, and a string that is joined to another goes on out of sight.
const SURELY_SQL = String.raw`${COMMENT}|if${SPACE}+exists${WORD_END}|if${SPACE}*(?:${COMMENT})|["'\x60]\s*(?:\+|\|\||\.\s*\$)|(?<= )["'\x60]\s*[,$]|(?:${NAME}${SPACE}*,${SPACE}*){${MOST_NAMES}}`;

const patterns = new Map<string, RegExp>();

/** Whether the text from `offset` completes the phrase `rule` to a statement. */
export function completesStatement(rule: string, text: string, offset: number): boolean {
  const pattern = patterns.get(rule) ?? new RegExp(`${SPACE}*(?:${SURELY_SQL}|${TAILS[rule]})`, 'iy');
  patterns.set(rule, pattern);
  pattern.lastIndex = offset;
  return pattern.test(text);
}
