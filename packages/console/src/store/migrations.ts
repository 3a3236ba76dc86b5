import { Migrator, sql, type ColumnDefinitionBuilder, type CreateTableBuilder } from 'kysely';
import { ConfigError } from 'phpclaw';
import { rederive } from './rederive.js';
import type { Database } from './schema.js';

export type Engine = 'sqlite' | 'postgres';

type Columns = Partial<Record<'text' | 'bigint' | 'double precision', string>>;

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

/** Adds columns by type. A name that ends in `?` may be null. */
function withColumns(start: CreateTableBuilder<string, string>, columns: Columns): CreateTableBuilder<string, string> {
  let table = start;
  for (const [type, names] of Object.entries(columns) as [keyof Columns, string][]) {
    for (const name of names.split(' '))
      table = name.endsWith('?') ? table.addColumn(name.slice(0, -1), type) : table.addColumn(name, type, required);
  }
  return table;
}

type Statement = { execute(): Promise<unknown> };

/** Shorthands for tables and indexes. Lists of columns are separated by spaces. */
function builders(
  { schema }: Database,
  engine: Engine,
): {
  keyed: (name: string, key: string, columns: Columns) => CreateTableBuilder<string, string>;
  index: (table: string, columns: string, present?: string) => Statement;
  decisions: (columns: Columns) => Statement;
} {
  return {
    keyed: (name, key, columns) =>
      withColumns(schema.createTable(name), columns).addPrimaryKeyConstraint(`${name}_key`, key.split(' ')),
    index(table, columns, present) {
      const names = columns.split(' ');
      const builder = schema.createIndex(`${table}_by_${names[0]}`).on(table).columns(names);
      return present ? builder.where(sql.ref(present), 'is not', null) : builder;
    },
    decisions: (columns) =>
      withColumns(
        schema
          .createTable('decisions')
          .addColumn('id', engine === 'sqlite' ? 'integer' : 'bigint', (id) => id.primaryKey()),
        columns,
      ),
  };
}

/** Whether these are the names of a console's tables, of any version. */
export const areOurs = (tables: readonly string[]): boolean =>
  ['settings', 'projects', 'keys', 'sessions', 'events', 'decisions', 'runs'].every((name) => tables.includes(name));

export const tablesOf = async (db: Database): Promise<string[]> =>
  (await db.introspection.getTables({ withInternalKyselyTables: true })).map(({ name }) => name);

// A released migration never changes, so it names its columns itself. Add a new one below it.
async function version1(db: Database, engine: Engine): Promise<void> {
  // Version 1 noted itself in Kysely's own table, where an application's migrations take it for a missing one.
  if (areOurs(await tablesOf(db)))
    return void (await sql`delete from kysely_migration where name = '0001'`.execute(db));

  const [{ schema }, isSqlite] = [db, engine === 'sqlite'];
  const { keyed, index, decisions } = builders(db, engine);
  const statements = [
    keyed('settings', 'name', { text: 'name value' }),
    keyed('projects', 'name', { text: 'name signing_secret' }),
    keyed('keys', 'hash', { text: 'id project name hash', bigint: 'created revoked?' }),
    keyed('sessions', 'hash', { text: 'hash', bigint: 'expires' }),
    withColumns(
      schema
        .createTable('events')
        .addColumn('id', isSqlite ? 'integer' : 'bigserial', (id) => (isSqlite ? id.autoIncrement() : id).primaryKey()),
      { bigint: 'time', text: 'project uid name run_id? caller? body' },
    ).addUniqueConstraint('events_once', ['uid', 'project']),
    index('events', 'run_id'),
    index('events', 'time'),
    index('events', 'caller', 'caller'),
    decisions({
      bigint: 'time',
      'double precision': 'score?',
      text: 'project outcome guard rule? stage? tool? tenant? caller? run_id? answer? mark? reason? spans search text?',
    }),
    // The columns after the sort key let a filter pass over rows without reading them.
    index('decisions', 'time id project tenant guard outcome'),
    index('decisions', 'mark id', 'mark'),
    keyed('runs', 'run_id project', {
      text: 'project run_id tenant? caller? model?',
      bigint: 'started ended events decisions blocks errors tokens',
    }),
    index('runs', 'started run_id project tenant'),
    index('runs', 'caller', 'caller'),
    keyed('totals', 'step tenant bucket project guard', {
      text: 'tenant project guard',
      bigint:
        'step bucket requests blocked masked redacted asked would_block would_clean would_ask input_tokens output_tokens model_calls model_ms replies reply_ms',
    }).$call((table) => (isSqlite ? table.modifyEnd(sql`without rowid`) : table)),
  ];
  for (const statement of statements) await statement.execute();
}

async function version2(db: Database, engine: Engine): Promise<void> {
  const { keyed, index, decisions } = builders(db, engine);
  const plain = (text: string): Statement => ({ execute: () => sql.raw(text).execute(db) });
  const statements = [
    keyed('people', 'name', { text: 'name role limits hash', bigint: 'issued' }),
    plain(`insert into people (name, role, limits, hash, issued)
      select 'admin', 'administrator', '{}', value, 0 from settings where name = 'login_hash'`),
    plain("delete from settings where name = 'login_hash'"),
    plain("alter table sessions add column person text not null default 'admin'"),
    keyed('corrections', 'id', {
      text: 'id project tenant? guard passage made_by withdrawn_by?',
      bigint: 'decision_id made withdrawn?',
    }),
    plain('create table kept_marks as select id, mark from decisions where mark is not null'),
    ...['totals', 'decisions', 'runs'].map((name) => db.schema.dropTable(name)),
    decisions({
      bigint: 'time marked_at?',
      'double precision': 'score?',
      text: 'project outcome guard rule? stage? tool? tenant? caller? run_id? answer? mark? marked_by? search reason spans text? message?',
    }),
    index('decisions', 'time id project tenant guard outcome caller'),
    index('decisions', 'mark id', 'mark'),
    keyed('runs', 'run_id project', {
      bigint:
        'started ended events decisions blocks errors begun finished input_tokens output_tokens model_calls model_ms replies reply_ms',
      text: 'project run_id tenant? caller? model? open_block? search message?',
    }),
    index('runs', 'started run_id project tenant'),
    index('runs', 'caller', 'caller'),
    // This writes today's columns, so it belongs in the last migration that changes them.
    { execute: () => rederive(db) },
    plain('update decisions set mark = kept_marks.mark from kept_marks where kept_marks.id = decisions.id'),
    db.schema.dropTable('kept_marks'),
  ];
  for (const statement of statements) await statement.execute();
}

export async function migrate(db: Database, engine: Engine): Promise<void> {
  const migrations = {
    '0001': { up: (on: Database) => version1(on, engine) },
    '0002': { up: (on: Database) => version2(on, engine) },
  };
  const { error } = await new Migrator({
    db,
    provider: { getMigrations: () => Promise.resolve(migrations) },
    migrationTableName: 'phpclaw_migration',
    migrationLockTableName: 'phpclaw_migration_lock',
  }).migrateToLatest();
  if (!(error instanceof Error)) return;
  if (!error.message.startsWith('corrupted migrations')) throw error;
  throw new ConfigError('a newer release of the console wrote it. Upgrade @phpclaw/console');
}
