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
])('blocks %j', (text, rule) => expect(rules(text)).toEqual([rule]));

test.each([
  "UPDATE users SET note = 'a; b'\nWHERE id = 4",
  'INSERT INTO t VALUES (1) ON CONFLICT (id) DO UPDATE SET n = 2',
  'grep -rn "UPDATE users SET age = 0" src',
  'delete pointer;',
  'DELETE /orders/17',
  'drop user feedback',
])('allows %j', (text) => expect(rules(text)).toEqual([]));

test('lets a form through by its rule', () => {
  const lenient = new DestructiveSqlGuard({ statementsOnly: true, allowPhrases: ['drop view', 'update'] });
  expect(lenient.find('DROP VIEW sales; UPDATE a SET b = 1', { stage: 'tool_arguments' })).toEqual([]);
});
