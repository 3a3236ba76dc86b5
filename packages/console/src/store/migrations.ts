import { Migrator, sql, type ColumnDefinitionBuilder, type CreateTableBuilder, type Kysely } from 'kysely';
import { ConfigError } from 'phpclaw';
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

// A released migration never changes, so it names its columns itself. Add a new one below it.
async function version1({ schema }: Kysely<unknown>, engine: Engine): Promise<void> {
  const isSqlite = engine === 'sqlite';
  const keyed = (name: string, key: string, columns: Columns): CreateTableBuilder<string, string> =>
    withColumns(schema.createTable(name), columns).addPrimaryKeyConstraint(`${name}_key`, key.split(' '));
  const index = (table: string, columns: string, present?: string): { execute(): Promise<void> } => {
    const names = columns.split(' ');
    const builder = schema.createIndex(`${table}_by_${names[0]}`).on(table).columns(names);
    return present ? builder.where(sql.ref(present), 'is not', null) : builder;
  };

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
    withColumns(
      schema.createTable('decisions').addColumn('id', isSqlite ? 'integer' : 'bigint', (id) => id.primaryKey()),
      {
        bigint: 'time',
        'double precision': 'score?',
        text: 'project outcome guard rule? stage? tool? tenant? caller? run_id? answer? mark? reason? spans search text?',
      },
    ),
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

export async function migrate(db: Database, engine: Engine): Promise<void> {
  const migrations = { '0001': { up: (on: Kysely<unknown>) => version1(on, engine) } };
  const provider = { getMigrations: () => Promise.resolve(migrations) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (!(error instanceof Error)) return;
  if (!error.message.startsWith('corrupted migrations')) throw error;
  throw new ConfigError('a newer release of the console wrote it. Upgrade @phpclaw/console');
}
