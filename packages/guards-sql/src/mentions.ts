import type { Match } from '@phpclaw/core';
import { commentsIn, type Range } from './comments.js';

const LOOK_BACK = 400;
// Programs and calls that hand a string to a database.
const RUNNER =
  /(?:^|[|;&(`\n]|\b(?:sudo|exec|run|xargs)\b[^\n]{0,80}\s)[ \t]*(?:\w+=\S{0,200} +){0,4}(?:[\w./]{0,80}\/)?(?:psql|pgcli|mysql\w{0,8}|mariadb|sqlite3?|sqlcmd|sqlplus|duckdb|clickhouse[\w-]{0,8}|cqlsh|snowsql|bq|sh|bash)(?:\s|$)|\b(?:exec(?:ute)?(?: immediate)? ?[('"@]|sp_executesql|dblink|prepare \w+ from|cron\.schedule)/i;
// Without any of this, "mysql drop table speed" is a search.
const COMMAND_SYNTAX = /[|<;('"`@]| -/;
const SQL_SCRIPT =
  /^\s*(?:select\s+(?:[\d*@'(]|[\w.]+\s*(?:[,(]|(?:from|as)\s))|(?:insert|merge)\s+into|update\s+\S+\s+set|with\s+\w+\s+as\b|declare\s+@|create\s+(?:or replace|table|function|proc|trigger|event|rule))/i;
const EARLIER_SENTENCES = /^.*[a-z)][.!?] +(?=[A-Z][a-z ])/;
const OPENS_AS_SQL =
  /^\W*(?:select|insert|update|merge|load|create|alter|drop|delete|truncate|declare|begin|with|explain|prepare|exec|execute|commit|rollback|waitfor|print|use|set|go|if|else|then|do|end|while|loop|as|for each|where|and|or|from|order by)\b/i;
const ENGLISH_WORD =
  /\b(?:the|to|you|we|it|he|she|they|please|never|do not|don't|that|was|will|can|should|about|why|how|ran|says?)\b/i;
const SENTENCE_SO_FAR = /^[-*> ]*(?:[a-z\x80-\uFFFF]+(?:['-][a-z]+)*[,.:!?]? +(?:\d+[,.]? +)?)+(["'`\u201C]?)$/i;
const COMMENT_SO_FAR = /^\s*(?:--|\/\/|#)[\w ,.:]*$/;

const SHELL_SCRIPT = /^\s*(?:cd|git|gh|e?grep|fgrep|rg|ag|ack|find|cat|ls|sed)\s/;
const SHELL_COMMAND = /(?:[^'"\\;&|\n]|\\[^]|'[^']*'|"(?:[^"\\]|\\[^])*")+/g;
const READS_OR_RECORDS =
  /^\s*(?:(?:xargs +)?(?:[ef]?grep|rg|ag|ack)|sed|git(?: -C \S+)? +(?:grep|log|commit|tag|stash)|gh +(?:pr|issue|search)|find\b.{0,200}-exec +grep)\s/;
/** Longer texts are not read as shell commands, which bounds the work of splitting them. */
const LONGEST_SCRIPT = 8000;

const QUERY = /^\s*(?:select|insert|update|with)\s/i;
// Dialects disagree on where a string ends once one of these has appeared.
const BLURS_STRINGS = /[\\$`[#]|--|\/\*|q'|"[^"']{0,128}'/i;
const BEFORE_VALUE = /(?:[=<>,]|\b(?:i?like|select|then|else)|\b(?:in|values) ?\()\s*$/i;

/** The commands that search for their arguments, or store them as a message. */
function harmlessCommands(text: string): Range[] {
  if (text.length > LONGEST_SCRIPT || !SHELL_SCRIPT.test(text)) return [];
  return [...text.matchAll(SHELL_COMMAND)]
    .filter(([command]) => READS_OR_RECORDS.test(command))
    .map(({ 0: command, index }) => [index, index + command.length]);
}

/** The strings of a query that are compared or stored. One that is passed to a function may be run by it. */
function valuesOfQuery(text: string): Range[] {
  if (!QUERY.test(text)) return [];
  const blurred = text.search(BLURS_STRINGS);
  return [...text.slice(0, blurred < 0 ? undefined : blurred).matchAll(/'[^']*(?:''[^']*)*'/g)]
    .filter(({ index }) => BEFORE_VALUE.test(text.slice(Math.max(0, index - 16), index)))
    .map(({ 0: value, index }) => [index, index + value.length]);
}

/** Whether the words before a phrase, on its line, make it part of a sentence. */
function isInSentence(words: string): boolean {
  const quote = SENTENCE_SO_FAR.exec(words)?.[1];
  if (quote === undefined) return false;
  // Quotes also follow the name of a program, and SQL has words of its own that lead up to a statement.
  return (quote === '' && !OPENS_AS_SQL.test(words)) || ENGLISH_WORD.test(words);
}

/** Drops the matches, given in order, that stand in a sentence, a comment, a search, a commit message or a query's value. */
export function outsideMentions(matches: readonly Match[], text: string): Match[] {
  if (matches.length === 0 || (COMMAND_SYNTAX.test(text) && RUNNER.test(text))) return [...matches];
  const quoted = [...harmlessCommands(text), ...valuesOfQuery(text), ...commentsIn(text)].sort(([a], [b]) => a - b);
  const isSql = SQL_SCRIPT.test(text);
  let next = 0;
  return matches.filter(({ start }) => {
    const before = text.slice(Math.max(0, start - LOOK_BACK), start);
    const line = before.slice(Math.max(before.lastIndexOf('\n'), before.lastIndexOf('\r')) + 1);
    // The text may be pasted into a query, where a quote and a semicolon end that query whatever came before.
    if (before.trimEnd().endsWith(';')) return true;
    while ((quoted[next]?.[1] ?? Infinity) <= start) next++;
    if ((quoted[next]?.[0] ?? Infinity) <= start) return false;
    if (line.length < LOOK_BACK && COMMENT_SO_FAR.test(line)) return false;
    // "Run this: DROP TABLE users" hands over a statement, where "fix: drop table users" describes a change.
    if (line.endsWith(': ') && /^[A-Z]{4}/.test(text.slice(start, start + 4))) return true;
    return isSql || !isInSentence(line.replace(EARLIER_SENTENCES, ''));
  });
}
