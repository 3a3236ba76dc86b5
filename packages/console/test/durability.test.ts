import { CloudManager } from '@phpclaw/cloud';
import { describe, expect, test, vi } from 'vitest';
import { block, call, installConsole, logIn, openConsole, query, tilesOf, useDatabases } from './support.js';

const { engines, postgres } = useDatabases();
const PATIENT = { timeout: 60_000 };

const batchOf = (length, fields?) => Array.from({ length }, () => block(fields));
const idsOf = (events) => events.map(({ event_id }) => event_id).sort();

async function connect({ key, url }) {
  const connection = CloudManager.connect({ cloudKey: key, cloudBaseUrl: url });
  await connection.ready();
  return connection;
}

/** Posts events through the real client while the database fails. Once it is mended, each must be stored once. */
async function expectRetried(running, { fail, mend, cause }) {
  const client = await connect(running);
  const log = await fail();
  const refusal = await running.send(...batchOf(200, { message: 'a'.repeat(4000) }));
  expect([refusal.status, refusal.headers.get('Retry-After')]).toEqual([503, '1']);
  await vi.waitFor(() => expect(log()).toMatch(cause), PATIENT);
  for (let number = 0; number < 200; number++) client.forward({ event: 'order.paid', number, note: 'a'.repeat(4000) });
  expect(await client.flush(1500)).toMatchObject({ sent: 0, pending: 200 });
  await mend();
  expect(await client.flush(60_000)).toEqual({ sent: 200, pending: 0, dropped: { queueFull: 0, undelivered: 0 } });
  expect((await running.exported()).map(({ payload }) => payload.number)).toEqual([...Array(200).keys()]);
}

describe.each(engines)('on %s', (_, newDatabase) => {
  test('kill -9 under load loses no acknowledged event, and sending the rest again doubles none', async () => {
    const running = await openConsole(await newDatabase());
    const [acknowledged, unanswered] = [[], []];
    const pour = async () => {
      for (;;) {
        const events = batchOf(50);
        const reply = await running.send(...events).catch(() => undefined);
        if (reply?.status !== 200) return unanswered.push(...events);
        if (acknowledged.push(...events) >= 3000) void running.stop('SIGKILL');
      }
    };
    await Promise.all(Array.from({ length: 8 }, pour));
    expect(acknowledged.length).toBeGreaterThanOrEqual(3000);

    const { url } = await running.serve();
    const stored = new Set(idsOf(await running.exported()));
    expect(idsOf(acknowledged).filter((id) => !stored.has(id))).toEqual([]);
    await call(`${url}/v1/runs/batch`, running.key, { events: unanswered });
    const all = [...acknowledged, ...unanswered];
    expect(idsOf(await running.exported())).toEqual(idsOf(all));
    const overview = await (await logIn(url, running.secret))('/');
    expect(tilesOf(await overview.text()).Blocked).toBe(all.length.toLocaleString('en'));
  });

  test('the client holds its events while the console restarts', async () => {
    const running = await openConsole(await newDatabase());
    const client = await connect(running);
    expect(await running.stop()).toBe(0);
    client.forward({ event: 'order.paid' });
    expect(await client.flush(100)).toMatchObject({ sent: 0, pending: 1 });
    await running.serve([], { port: running.port });
    expect(await client.flush(60_000)).toMatchObject({ sent: 1, pending: 0 });
    expect(await running.exported()).toHaveLength(1);
  });
});

test.skipIf(process.platform === 'win32')(
  'an embedded database that cannot grow gives an error that the client retries',
  async () => {
    const running = await openConsole();
    let server = running;
    const restart = async (fileBlocks?) => {
      await server.stop();
      server = await running.serve([], { port: running.port, fileBlocks });
      return server.logged;
    };
    await expectRetried(running, { fail: () => restart(600), mend: () => restart(), cause: /disk/ });
  },
);

describe.skipIf(!postgres.available)('PostgreSQL', () => {
  test('that is down gives an error that the client retries', async () => {
    const running = await openConsole(await postgres.create());
    const fail = () => postgres.server.crash().then(() => running.logged);
    await expectRetried(running, { fail, mend: postgres.server.start, cause: /ECONNREFUSED/ });
  });

  test('that reports a full disk halfway through a write gives an error that the client retries', async () => {
    const url = await postgres.create();
    const running = await openConsole(url);
    const refuse = `create function refuse() returns trigger language plpgsql as $$ begin raise disk_full; end $$;
      create constraint trigger at_commit after insert on events initially deferred for each row execute function refuse()`;
    const fail = () => query(url, refuse).then(() => running.logged);
    await expectRetried(running, { fail, mend: () => query(url, 'drop function refuse cascade'), cause: /disk_full/ });
  });

  test('serves instances that start together: one secret, and each event once', async () => {
    const { serve, run, exported } = installConsole(await postgres.create());
    const instances = await Promise.all([serve(), serve(), serve()]);
    const secrets = instances.map(({ secret }) => secret).filter(Boolean);
    expect(secrets).toHaveLength(1);
    const key = await run('key', 'create', 'shop');
    const batches = Array.from({ length: 10 }, () => batchOf(100, { run_id: 'shared', tenant: 'north' }));
    // Two instances may wait for each other's copy of an event. PostgreSQL then fails one, and its client retries.
    const post = async (url, events) => {
      const { status, body } = await call(`${url}/v1/runs/batch`, key, { events });
      return status === 503 ? post(url, events) : body.stored;
    };
    const stored = await Promise.all(batches.flatMap((events) => instances.map(({ url }) => post(url, events))));
    expect(stored.reduce((sum, count) => sum + count)).toBe(1000);
    expect(idsOf(await exported())).toEqual(idsOf(batches.flat()));
    const overview = await (await logIn(instances[2].url, secrets[0]))('/');
    expect(tilesOf(await overview.text())).toMatchObject({ Requests: '1', Blocked: '1,000' });
  });
});
