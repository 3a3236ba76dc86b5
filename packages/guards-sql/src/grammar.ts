// What must follow each phrase for a database to accept it.
import { AFTER_OVERLONG_WORD, COMMA, COMMENT, MORE_NAMES, MOST_NAMES, NAME } from './grammar-parts.js';
import { endOr, keywords, oneOf, optional, SPACE, WITH_DESCENDANTS, WORD_END } from './grammar-parts.js';

const { raw } = String;

const IF_EXISTS = `if${SPACE}+exists`;
const WITH_OPTIONS = raw`with(?= ?\()`;

/** `DROP TABLE users, orders CASCADE`, and the same of a database or a schema. */
function afterDrop(): string {
  const clauses = [
    ...keywords('cascade restrict purge sync force'),
    'no delay',
    'on cluster',
    raw`with(?= ?\(| force)`,
  ];
  return NAME + MORE_NAMES + endOr(...clauses);
}

/** `DROP INDEX CONCURRENTLY by_name ON users` */
function afterDropIndex(): string {
  const onTable = `${NAME}${SPACE}+on${SPACE}+${NAME}${endOr('algorithm', 'lock', 'with')}`;
  return optional(`concurrently${SPACE}+`) + oneOf(IF_EXISTS, onTable, afterDrop());
}

/** `DROP VIEW sales CASCADE`, `DROP TRIGGER audit ON users` and the like. */
function afterDropOther(): string {
  return NAME + MORE_NAMES + endOr('cascade', 'restrict', 'including', `on${SPACE}+${NAME}(?=${endOr('cascade')})`);
}

/** `TRUNCATE TABLE ONLY users RESTART IDENTITY` */
function afterTruncate(): string {
  const clauses = keywords('cascade restrict restart continue reuse immediate purge preserve partition sync');
  return optional(`only${SPACE}+`) + NAME + MORE_NAMES + endOr(...clauses, 'on cluster', WITH_OPTIONS);
}

/** `DELETE FROM users AS u WHERE …` */
function afterDelete(): string {
  const tables = NAME + optional(raw`\.\*`) + MORE_NAMES;
  const alias = oneOf(`${SPACE}+as${SPACE}+${NAME}`, `${SPACE}+${NAME}`);
  const clauses = [
    ...keywords('where using returning output limit partition option indexed from'),
    ...[raw`order\s+by`, 'not indexed', 'for portion', 'on cluster', WITH_OPTIONS],
    '(?:inner |left |right |cross )?join',
  ];
  const subquery = raw`\(`;
  return optional(`only${SPACE}*`) + oneOf(subquery, `${tables}${alias}??${endOr(...clauses)}`);
}

/** `ALTER TABLE users DROP COLUMN …` */
function afterAlter(): string {
  const verbs = keywords(`add drop rename alter modify change set reset owner enable disable attach detach validate
    convert engine auto_increment truncate delete update clear replace swap switch move rebuild reorganize exchange
    discard remove coalesce inherit no not force cluster replica comment default character charset collate check nocheck
    with partition algorithm lock shrink split merge`);
  const setting = raw`\w+(?= ?=)`;
  const alteration = oneOf(...verbs, 'on cluster', 'order by', setting) + WORD_END;

  const comment = raw`\.?${SPACE}?${COMMENT}`;
  const template = '[$%{]';
  const joinedString = `["'] ?[+|.]`;
  const outOfSight = oneOf(comment, AFTER_OVERLONG_WORD, template, joinedString);

  return `${optional(`only${SPACE}+`)}${NAME}${WITH_DESCENDANTS}${SPACE}*${oneOf(alteration, outOfSight)}`;
}

/** `CREATE OR REPLACE TABLE users AS …` */
function afterReplace(): string {
  return (
    NAME +
    endOr(...keywords('as like clone copy using shallow deep partition partitioned cluster options engine comment'))
  );
}

/** `INSERT OVERWRITE TABLE users PARTITION (…) SELECT …` */
function afterOverwrite(): string {
  return NAME + endOr(...keywords('values partition with from table by'));
}

/** `… WHEN MATCHED THEN DELETE` */
const afterMergeDelete = (): string => endOr('when', 'output', 'returning', 'option', 'where');

/** After any phrase. A comment can hide anything, and a string that is joined to another goes on out of sight. */
function surelySql(): string {
  const quote = raw`["'\x60]`;
  const joinedString = raw`${quote}\s*(?:\+|\|\||\.\s*\$)`;
  const nextArgument = raw`(?<= )${quote}\s*[,$]`;
  const overlongList = `(?:${NAME}${COMMA}){${MOST_NAMES}}`;
  return oneOf(COMMENT, IF_EXISTS + WORD_END, `if${SPACE}*${COMMENT}`, joinedString, nextArgument, overlongList);
}

const AFTER_PHRASE: Record<string, () => string> = {
  'drop table': afterDrop,
  'drop database': afterDrop,
  'drop schema': afterDrop,
  'drop index': afterDropIndex,
  'truncate table': afterTruncate,
  'delete from': afterDelete,
  'alter table': afterAlter,
  'replace table': afterReplace,
  'replace database': afterReplace,
  'insert overwrite': afterOverwrite,
  'merge delete': afterMergeDelete,
};

const patterns = new Map<string, RegExp>();

function patternFor(rule: string): RegExp {
  if (!patterns.has(rule))
    patterns.set(rule, new RegExp(`${SPACE}*${oneOf(surelySql(), (AFTER_PHRASE[rule] ?? afterDropOther)())}`, 'iy'));
  return patterns.get(rule)!;
}

/** Whether the text from `offset` completes the phrase `rule` to a statement. */
export function completesStatement(rule: string, text: string, offset: number): boolean {
  const pattern = patternFor(rule);
  pattern.lastIndex = offset;
  return pattern.test(text);
}
