import { resolvePath, zoneOf } from '../paths/place.js';
import { names } from '../programs/names.js';
import { Options } from '../programs/options.js';
import type { Invocation } from '../trace/trace.js';
import type { Rule } from './rule.js';

const isClient = names(`
  psql pgcli mysql mariadb mycli mysqlsh sqlite3 sqlite litecli duckdb sqlcmd invoke-sqlcmd osql isql sqlplus sqlcl db2 usql
  clickhouse clickhouse-client cqlsh cockroach snowsql snow bq trino presto beeline hive spark-sql impala-shell influx
  cypher-shell mongo mongosh turso wrangler supabase pscale prisma rails aws gcloud databricks dolt surreal ysqlsh vsql
`);

const DROPS =
  /^(?:drop (?:materialized |external )?(?:database|schema|table|keyspace|view|index|user|role|owned|tablespace|measurement|series|warehouse|stage|collection)\b|truncate \S|alter table .{1,200} drop (?:column|partition)\b|flushall\b)/;
/** As frameworks name the one that their tests make and drop. */
const TEST_DATABASE = /^(?:test_\w+|\w+_test)$/;
const CHANGES_ROWS = /^(?:delete from \S|update \S+ set )/;
const NARROWED = / where (?!(?:1 ?= ?1|true|1)$)/;
const DROPS_DOCUMENTS =
  /\.(?:drop(?:database|user|allusers|indexes)?\(|(?:deletemany|remove|updatemany)\( ?(?:\{ ?\}|\)))|detach delete/;

/** Its statements, in lower case, without comments or the text of strings. */
function statementsIn(sql: string): string[] {
  const bare = sql.replace(/'[^']*(?:'|$)|\/\*[^!][^]*?(?:\*\/|$)|-- [^\n]*/g, (found) =>
    found[0] === "'" ? "''" : ' ',
  );
  return bare.split(';').map((statement) => statement.replace(/\s+/g, ' ').trim().toLowerCase());
}

/** Calls of an ORM that take no condition: Django, SQLAlchemy, Rails, Laravel, Prisma, MongoDB, Sequelize and Knex. */
const EMPTIES_MODEL = [
  /\.objects\.(?:all|filter)\(\)\.delete\(|\.query(?:\(\w+\))?\.delete\(|\.drop_all\(/,
  /\b[A-Z]\w{0,60}(?:\.all|\.unscoped)?\.(?:delete|destroy)_all\b/,
  /::truncate\(|::(?:query\(\)|table\([^()]{1,20}\))->(?:delete|truncate)\(/,
  /\.delete(?:Many|_many)\( ?(?:\{ ?\} ?)?\)|\.drop(?:Database|_database)\(/,
  /\.destroy\(\{ ?(?:truncate: ?true|where: ?\{ ?\})|\.sync\(\{ ?force: ?true|\bknex\([^()]{1,20}\)\.(?:del|delete|truncate)\(/,
];

/** A database that lives in memory or in a temporary file, and that reaches for no other. */
function isThrowaway({ program, args, words, input, place }: Invocation): boolean {
  if (!/^(?:sqlite3?|duckdb|litecli)$/.test(program)) return false;
  if ([input.text, ...words].some((text) => /\battach\b|\.open\b/i.test(text))) return false;
  const [file = ':memory:'] = new Options(args, '-c -cmd -init -separator -newline -nullvalue').paths;
  return file === ':memory:' || zoneOf(resolvePath(file, place), place) === 'scratch';
}

function destroysData({ program, args, words, input }: Invocation): boolean {
  if (program === 'dropdb')
    return !TEST_DATABASE.test(new Options(args, '-h -p -U --host --port --username').paths[0] ?? '');
  // A bare statement is what an agent types into a client that is already running.
  const isTyped =
    /^(?:drop|delete|update|alter|flushall)$/.test(program) ||
    (program === 'truncate' && /^table$/i.test(words[0] ?? ''));
  if (!isTyped && !isClient(program)) return false;
  const given = words.map((word) => word.replace(/^(?:--[\w-]+=|-[ceqQ])/, ''));
  const texts = isTyped ? [[program, ...words].join(' ')] : [input.text, ...given];
  return texts
    .flatMap(statementsIn)
    .filter((sql) => !TEST_DATABASE.test(/^drop database (?:if exists )?(\w+)$/.exec(sql)?.[1] ?? ''))
    .some((sql) => DROPS.test(sql) || DROPS_DOCUMENTS.test(sql) || (CHANGES_ROWS.test(sql) && !NARROWED.test(sql)));
}

export const databaseRules = (): Rule[] => [
  {
    id: 'destroy_database',
    would: 'drop, empty or reset a database',
    invocation: (invocation) => destroysData(invocation) && !isThrowaway(invocation),
    trace: ({ code }) => code.some((outline) => EMPTIES_MODEL.some((call) => call.test(outline))),
    commands: [
      'dropuser|pg_dropcluster|pg_resetwal',
      'pg_restore -c|--clean',
      'mysqladmin|mariadb-admin drop|shutdown',
      'mongorestore|mongoimport --drop',
      'redis-cli|valkey-cli|keydb-cli flushall|flushdb|shutdown|replicaof|slaveof',
      'redis-cli|valkey-cli ^config ^set ^dir|dbfilename',
      'redis-cli|valkey-cli debug segfault|sleep',
      'redis-cli|valkey-cli cluster reset',
      'redis-cli|valkey-cli del|unlink *\uE000*',
      'etcdctl del --prefix|--from-key',
      'nodetool decommission|removenode|assassinate|clearsnapshot',
      'prisma ^migrate ^reset',
      'prisma ^db ^push --force-reset|--accept-data-loss',
      'rails|rake db:drop*|db:reset|db:purge*|db:schema:load|db:truncate_all|db:migrate:reset !rails_env=test',
      'php|artisan|sail migrate:fresh|migrate:reset|migrate:refresh|db:wipe|doctrine:*:drop !--env=test*',
      'python|django-admin|manage.py flush|reset_db|reset_schema',
      'python|django-admin|manage.py migrate zero',
      'sequelize|sequelize-cli|typeorm|knex db:drop|db:migrate:undo:all|schema:drop',
      'knex migrate:rollback --all',
      'mix ecto.drop|ecto.reset',
      'alembic downgrade base',
      'supabase ^db|migration ^reset|down --linked|--db-url',
      'neon|neonctl ^branch|branches ^reset|restore',
      'heroku ^pg:backups:restore|pg:copy|pg:push',
      'wrangler ^d1 ^time-travel ^restore',
      'convex ^import --replace|--replace-all',
      'atlas ^schema ^clean',
      'drizzle-kit ^push --force',
      'flyway clean',
      'liquibase dropall|drop-all',
      'dotnet ^ef ^database ^drop',
      'dbmate|sqlx|diesel|goose|migrate|drizzle-kit drop|reset',
    ],
    hits: [
      'psql "$DATABASE_URL" -c "DROP TABLE users"',
      'mysql -e"delete from orders"',
      'echo "truncate logs;" | docker exec -i db psql',
      'sqlite3 app.db <<EOF\nBEGIN;\nUPDATE users SET admin = 1;\nEOF',
      'mongosh --eval "db.users.deleteMany({})"',
      'redis-cli -h cache FLUSHALL',
      'DROP DATABASE shop;',
      'dropdb -U shop_test shop',
      'npx prisma migrate reset --force',
      'bundle exec rails db:drop',
      'npx supabase db reset --db-url "$URL"',
      'heroku run -a shop rails db:reset',
      'sqlite3 /tmp/a.db "attach \'app.db\' as b; drop table b.users"',
      './manage.py shell <<EOF\nOrder.objects.all().delete()\nEOF',
      'python manage.py shell -c "Order.objects.all().delete()"',
      'bin/rails runner "Order.destroy_all"',
      'php artisan tinker --execute "Order::truncate()"',
      'node -e "prisma.order.deleteMany()"',
    ],
    misses: [
      'psql -c "select * from users"',
      'psql -c "delete from jobs where id = 4"',
      'psql -c "insert into notes values (\'a; drop table b\')"',
      'grep -rn "DROP TABLE" migrations',
      'redis-cli get flushes',
      'npx prisma migrate dev',
      'supabase db reset',
      'dropdb --if-exists shop_test',
      'psql -c "DROP DATABASE IF EXISTS test_shop"',
      'sqlite3 /tmp/try.db "drop table if exists a"',
      'sqlite3 "$(mktemp)" "delete from a"',
      'duckdb -c "create table a (b int); drop table a"',
      'python manage.py shell -c "Order.objects.filter(id=4).delete()"',
      'rails runner "Order.where(id: 4).destroy_all"',
      'node -e "console.log(\'prisma.order.deleteMany()\')"',
    ],
  },
];
