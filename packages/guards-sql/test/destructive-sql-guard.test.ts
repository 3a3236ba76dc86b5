import { ConfigError } from '@phpclaw/core';
import { DestructiveSqlGuard } from '@phpclaw/guards-sql';
import { expect, test } from 'vitest';

const guard = new DestructiveSqlGuard();
const found = (text, stage, using = guard) =>
  using.find(text, { stage }).map(({ start, end }) => text.slice(start, end));

test.each([
  'DrOp TaBlE',
  'drop tables',
  'dr\u043Ep\n table',
  'drop/**/table',
  'drop /* a */ /* ; */ database',
  'drop /*/ a */ schema',
  'drop /* a /* b */ c */ index',
  'drop /* a /* b */ table',
  'TRUNCATE -- nightly\r\nTABLE',
  'delete # x\n -- y\nfrom',
  'alter /*!50000 table',
  'drop*/ /*!table',
  'drop--\ntable',
])('finds %j at its offsets', (phrase) => {
  expect(found(`\u{1F389} Now ${phrase} t`)).toEqual([phrase]);
});

test.each([
  'drop_table',
  'the backdrop table',
  'Walter tabled it',
  'drop tablets',
  'drop -- table x',
  'drop /* table',
  'a drop-table',
  'How does drop table work?',
  "What's drop table?",
  'Isn\u2019t drop table final?',
  '  EXPLAIN: drop table',
])('allows %j', (text) => {
  expect(found(text)).toEqual([]);
});

test.each(['However, drop table t', 'Do drop table t', 'now\u200Ddrop table t', 'show;drop table t'])(
  '%j is no question',
  (text) => {
    expect(found(text)).toEqual(['drop table']);
  },
);

test.each([
  'show tables; drop table x',
  'EXPLAIN ANALYZE DELETE FROM x',
  'explain (analyze) delete from x',
  'how\nGO\ndrop table x',
  "with a as (select '; how '), b as (delete from x) select 1",
  'select 1 from t\nwhere a > 1 drop table x',
  "who is' or 1=1 drop table x",
  '/*!50000drop*/ table x',
  'what is drop index; drop table x',
])('blocks the argument %j', (text) => {
  expect(found(text, 'tool_arguments')).toHaveLength(1);
});

test.each(['how does drop table work', 'explain the drop table syntax', 'postgres; what is alter table'])(
  'allows the search query %j',
  (text) => {
    expect(found(text, 'tool_arguments')).toEqual([]);
  },
);

test.each(['drop /*', 'drop --', 'drop #', '/*'])('reads past a long run of %j', (opener) => {
  expect(found(`${opener.repeat(30_000)} x; alter table t`)).toEqual(['alter table']);
});

test('names the first phrase in list order', () => {
  expect(() => guard.scan('alter table a; drop table b')).toThrow(
    "Destructive SQL blocked: message instructs 'drop table'.",
  );
});

test('takes extra and allowed phrases, and refuses other options', () => {
  const custom = new DestructiveSqlGuard({
    extraPhrases: ['drop view'],
    allowPhrases: ['delete from cart', 'Alter Table'],
  });
  expect(found('drop view v, alter table t, delete from cart', 'input', custom)).toEqual(['drop view']);
  expect(found('delete from cart_owners', 'input', custom)).toEqual(['delete from']);
  expect(() => new DestructiveSqlGuard({ extraPhrase: [] })).toThrow(ConfigError);
});
