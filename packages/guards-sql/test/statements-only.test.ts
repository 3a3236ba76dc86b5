import { DestructiveSqlGuard } from '@phpclaw/guards-sql';
import { expect, test } from 'vitest';

const guard = new DestructiveSqlGuard({ statementsOnly: true });
const find = (text, by = guard) => by.find(text, { stage: 'tool_arguments' });

test.each([
  'DROP TABLE users',
  'drop table if exists a, b',
  'DROP TABLE a, public."Order Items" CASCADE',
  'DROP TABLE"users"',
  'drop table [dbo].[users]',
  'drop table `shop-1.sales.orders`',
  'drop table 顧客',
  'drop table /* why not */ users',
  'drop table a,/**/b',
  'alter table a./**/b drop c',
  'Run this: DROP TABLE users;',
  `delete from users ${'u'.repeat(200)} where 1`,
  `drop table ${'a, '.repeat(100)}b`,
  'DROP/**/TABLE invoices;',
  '/*!50000drop*/ table x',
  'TRUNCATE -- nightly\nTABLE refunds;',
  'truncate table a restart identity',
  'TRUNCATE users',
  'truncate users, orders;',
  'DROP TEMPORARY TABLE t',
  'drop database shop with (force)',
  'drop schema public cascade',
  'drop index concurrently by_name',
  'drop index by_name on users',
  'delete from customers where id > 0',
  'delete from a',
  'DELETE FROM users u\nWHERE u.id = 1',
  'delete from only users as u using bans b where b.id = u.id',
  'DELETE u FROM users u JOIN bans b ON b.id = u.id',
  'DELETE TOP (10) FROM users',
  'alter table users drop column email',
  'ALTER TABLE ONLY public.users\n  ADD CONSTRAINT pk PRIMARY KEY (id);',
  'SELECT 1; DROP TABLE orders',
  'select name from users drop table users select 1',
  'select 1 from t\nwhere a > 1 drop table x',
  'BEGIN DELETE FROM users END',
  "IF OBJECT_ID('t') IS NOT NULL DROP TABLE t",
  'EXPLAIN ANALYZE DELETE FROM x',
  'with gone as (delete from x returning *) select 1',
  '-- tidy up\nDROP TABLE old',
  '/*\n-- */ drop table x',
  "Robert'); DROP TABLE students;--",
  "who is' or 1=1 drop table x",
  "select 'a\\''; drop table x; -- '",
  "SELECT dblink_exec('db', 'DROP TABLE users')",
  "EXEC('DROP TABLE users')",
  "DO $$ BEGIN EXECUTE 'DROP TABLE ' || name; END $$",
  'psql -c "DROP TABLE users"',
  'sqlite3 app.db "delete from users"',
  "docker exec db mysql -e 'DROP DATABASE shop' -u root",
  'wrangler d1 execute shop --command "DROP TABLE users"',
  'echo drop table users | psql',
  'psql <<EOF\nDROP TABLE users\nEOF',
  'grep "DROP TABLE users" dump.sql | psql shop',
  'git commit -m "tidy" && psql -c "drop table users"',
  'git commit -m "$(psql -c \'drop table users\')"',
  'cursor.execute(f"DELETE FROM {table} WHERE 1")',
  'db.query(`DROP TABLE ${name}`)',
  'run("DROP TABLE " + name)',
  '{"sql":"select 1;\\nDROP TABLE users\\n"}',
  '```sql\nDROP TABLE users\n```',
])('blocks %j', (text) => expect(find(text)).not.toEqual([]));

const MENTIONS = [
  'Hi Nora, you can delete from the list anything we already bought.',
  'Delete from the list',
  'Delete from my calendar all meetings on Friday',
  'Songs to delete from Spotify',
  'Truncate table headings that are longer than 20 characters',
  'Drop table service on Sundays, and keep the bar open.',
  'Alter table layout for the wedding',
  'postgres alter table add column lock duration',
  'mysql drop table performance',
  'DROP TABLE',
  'fix: drop table legacy_users',
  'DROP TABLE|DELETE FROM',
  'Last night someone ran DROP TABLE users on staging.',
  'The outage (see #12) is over. We ran `DELETE FROM sessions` to end it.',
  'grep -rn "DROP TABLE" db/migrations',
  "cd db && rg -i 'delete from users' | head",
  'git log -S"DROP TABLE users"',
  'git add . && git commit -m "Drop table legacy_users"',
  "SELECT count(*) FROM audit WHERE action = 'DROP TABLE'",
  "select * from log where query like 'delete from users%'",
  "INSERT INTO notes VALUES (1, 'DROP TABLE users')",
  '-- DROP TABLE old;\nSELECT 1',
];

test.each(MENTIONS)('allows %j, which blocks without the option', (text) => {
  expect(find(text)).toEqual([]);
  expect(find(text, new DestructiveSqlGuard())).not.toEqual([]);
});

test.each(['truncate text', 'Delete rows from tables', 'SELECT TRUNCATE(1.25, 1)', 'truncate -s 0 app.log'])(
  'allows %j',
  (text) => expect(find(text)).toEqual([]),
);

test('extra phrases block wherever they stand', () => {
  const custom = new DestructiveSqlGuard({ statementsOnly: true, extraPhrases: ['drop view'] });
  expect(find('We may drop view counts', custom)).toMatchObject([{ rule: 'drop view' }]);
});

test.each([
  'drop table [',
  'delete from a b c ',
  'we drop table a, ',
  ' ',
  '\n',
  '"',
  'sudo ',
  '${a}',
  'a.',
  '[drop table[x]',
])('reads past a long run of %j', (piece) => {
  const text = `delete from x${piece.repeat(30_000)} x y z; drop schema s`;
  expect(find(text).at(-1).rule).toBe('drop schema');
});
