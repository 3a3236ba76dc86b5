import { DestructiveSqlGuard } from '@phpclaw/guards-sql';
import { expect, test } from 'vitest';

const guard = new DestructiveSqlGuard({ statementsOnly: true });
const rules = (text) => guard.find(text, { stage: 'tool_arguments' }).map(({ rule }) => rule);

test.each([
  ['update shop.users u set active = false;', 'update'],
  ["UPDATE users SET note = 'where is it'", 'update'],
  ['UPDATE users SET plan = (SELECT id FROM plans WHERE free)', 'update'],
  ['UPDATE users SET age = 0 WHERE 1=1', 'update'],
  ['UPDATE a SET b = 1; SELECT 1 FROM a WHERE b = 1', 'update'],
  ['drop materialized view if exists sales', 'drop view'],
  ['DROP TRIGGER audit ON users;', 'drop trigger'],
  ['DROP FUNCTION total(integer);', 'drop function'],
  ['DELETE dbo.orders WHERE id > 0', 'delete from'],
  ['create or replace transient table shop.users (id int)', 'replace table'],
  ['CREATE OR REPLACE SCHEMA shop', 'replace database'],
  ['insert overwrite sales partition (day = 1) select * from staging', 'insert overwrite'],
  ["LOAD DATA INPATH 'a.csv' OVERWRITE INTO TABLE sales", 'insert overwrite'],
  ['merge into a using b on a.id = b.id\nwhen not matched by source then delete;', 'merge delete'],
  ['UPDATE LOW_PRIORITY IGNORE users SET a = 1', 'update'],
  ['UPDATE users SET a = 1 /* where id = 1 */', 'update'],
  ['drop policy own_rows on users', 'drop policy'],
  ['drop extension if exists vector', 'drop extension'],
  ['DROP EVENT TRIGGER audit', 'drop trigger'],
  ['SELECT 1 -- tidy\nDROP TABLE users', 'drop table'],
  ['SELECT 1 /* a */ DROP TABLE users', 'drop table'],
  ['SELECT 1 /*! DROP TABLE users */', 'drop table'],
  ["SELECT '-- ' DROP TABLE users", 'drop table'],
  ['SELECT 1 --1 DROP TABLE users', 'drop table'],
  ['SELECT 1 /* /* */ -- */ DROP TABLE users', 'drop table'],
  ['SELECT 1 -- tidy\\nDROP TABLE users', 'drop table'],
])('blocks %j', (text, rule) => expect(rules(text)).toEqual([rule]));

test.each([
  "UPDATE users SET note = 'a; b'\nWHERE id = 4",
  'INSERT INTO t VALUES (1) ON CONFLICT (id) DO UPDATE SET n = 2',
  'grep -rn "UPDATE users SET age = 0" src',
  'delete pointer;',
  'DELETE /orders/17',
  'drop user feedback',
  'CREATE OR REPLACE VIEW sales AS SELECT 1',
  'Create or replace table decorations for the party',
  'MERGE INTO a USING b ON a.id = b.id WHEN MATCHED THEN UPDATE SET n = 1',
  'UPDATE OR REPLACE users SET a = 1 WHERE id = 4',
  'drop extension cord',
  "SELECT 'a' FROM t -- don't drop table users",
  '/* never TRUNCATE users\n or delete from orders */ SELECT 1',
])('allows %j', (text) => expect(rules(text)).toEqual([]));

test('lets a form through by its rule', () => {
  const lenient = new DestructiveSqlGuard({ statementsOnly: true, allowPhrases: ['drop view', 'update'] });
  expect(lenient.find('DROP VIEW sales; UPDATE a SET b = 1', { stage: 'tool_arguments' })).toEqual([]);
});
