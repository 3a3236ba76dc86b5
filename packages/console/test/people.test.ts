import { describe, expect, test } from 'vitest';
import { site } from '../src/page/site.js';
import { ATTACK, block, call, logIn, openConsole, readerOf, totalOf, useDatabases } from './support.js';

const { engines } = useDatabases();

const ROUTES = site({ assets: [], guards: false })
  .routes.filter(({ method }) => method !== 'ALL')
  .map(({ method, path }) => `${method} ${path}`);

/** All that belongs to others has "foreign" in it. Decision 1 is the person's own. */
async function twoTenants(databaseUrl) {
  const running = await openConsole(databaseUrl);
  const { send, run, url, visit, read } = running;
  const runOf = (word, tenant, run_id = `${word}-run`) => {
    const owner = { run_id, tenant, caller_id: `${word}-caller` };
    return [
      block({ ...owner, guard_key: `${word}_guard`, message: `${word} words` }),
      { ...owner, event: 'agent.before', message: `${word}: ${ATTACK}` },
      { run_id, event: 'provider.response', model: `${word}-model`, ...(run_id === 'own-run' && owner) },
    ];
  };
  await send(...runOf('own', 'north'), ...runOf('foreign', 'foreign-tenant'));
  await send(...runOf('foreign-guess', 'foreign-tenant', 'own-run'), ...runOf('foreign-nobody', undefined));
  const otherKey = await run('key', 'create', 'foreign-project');
  await call(`${url}/v1/runs/batch`, otherKey, { events: runOf('foreign-twin', 'north', 'own-run') });
  const ids = [1, 4, 7, 10, 13];
  for (const id of ids) await visit(`/decisions/${id}/mark`, { mark: 'right' });
  await visit('/decisions/4/allow', { passage: 'foreign words', reach: 'tenant' });
  await visit('/decisions/10/allow', { passage: 'foreign-nobody words', reach: 'project' });
  const corrections = [...(await read('/corrections')).matchAll(/corrections\/(\w+)\/withdraw/g)].map(([, id]) => id);
  const as = async (role) =>
    logIn(url, await run('user', 'add', role, '--role', role, '--tenant', 'north', '--project', 'shop'));
  return { ...running, as, foreignIds: ids.slice(1), corrections };
}

describe.each(engines)('on %s', (_, newDatabase) => {
  test('route by route, a person limited to one tenant sees and changes nothing of another', async () => {
    const { as, read, exported, foreignIds, corrections, key } = await twoTenants(await newDatabase());
    const visit = await as('administrator');
    const lists = (path) =>
      ['', '&tenant=foreign-tenant', '&project=foreign-project', '&caller=foreign-caller', '&q=foreign-run'].map(
        (filter) => [`${path}${path.includes('?') ? '&' : '?'}range=all${filter}`, 200],
      );
    const each = (ids, path, form?) => ids.map((id) => [path.replace(':id', id), 404, form]);
    const person = { name: 'admin', role: 'viewer' };
    const attempts = {
      'GET /': lists('/'),
      'GET /decisions': lists('/decisions'),
      'GET /decisions.csv': lists('/decisions.csv'),
      'GET /marks': lists('/marks'),
      'GET /marks.jsonl': lists('/marks.jsonl'),
      'GET /runs': lists('/runs'),
      'GET /replay': lists('/replay?preset=recommended'),
      'GET /run': [
        ['/run?id=own-run', 200],
        ...['foreign-run', 'foreign-nobody-run', 'own-run&project=foreign-project'].map((id) => [`/run?id=${id}`, 404]),
      ],
      'GET /decisions/:id': each(foreignIds, '/decisions/:id'),
      'POST /decisions/:id/mark': each(foreignIds, '/decisions/:id/mark', { mark: 'none' }),
      'GET /decisions/:id/allow': each(foreignIds, '/decisions/:id/allow'),
      'POST /decisions/:id/allow': [
        ...each(foreignIds, '/decisions/:id/allow', { passage: 'words' }),
        ['/decisions/1/allow', 403, { passage: 'own words', reach: 'project' }],
      ],
      'GET /corrections': [['/corrections', 200]],
      'POST /corrections/:id/withdraw': each(corrections, '/corrections/:id/withdraw', {}),
      'GET /playground': [['/playground', 200]],
      'POST /playground': [['/playground', 200, { text: 'Hello' }]],
      'GET /keys': [['/keys', 200]],
      'POST /keys': [['/keys', 403, { name: 'mine', project: 'shop' }]],
      'POST /keys/revoke': [['/keys/revoke', 403, { id: key.slice(0, 12) }]],
      'POST /callers/delete': ['foreign', 'foreign-twin'].map((word) => [
        '/callers/delete',
        303,
        { caller: `${word}-caller` },
      ]),
      'GET /people': [['/people', 403]],
      ...Object.fromEntries(
        ['', '/secret', '/change', '/remove'].map((end) => [`POST /people${end}`, [[`/people${end}`, 403, person]]]),
      ),
      'GET /login': [['/login', 200]],
      'POST /login': [['/login', 401, { secret: 'guess' }]],
      'POST /logout': [['/logout', 303, {}]],
    };
    expect(Object.keys(attempts).sort()).toEqual([...new Set(ROUTES)].sort());

    const stored = async () => [await exported(), await read('/decisions.csv'), await read('/corrections')];
    const before = await stored();
    expect([totalOf(await read('/decisions')), corrections.length]).toEqual([5, 2]);
    for (const list of ['/decisions', '/runs', '/marks']) expect(totalOf(await readerOf(visit)(list))).toBe(1);
    for (const [path, status, form] of Object.values(attempts).flat()) {
      const response = await visit(path, form);
      // A filter shows what was typed into it.
      const typed = /foreign[\w-]*/.exec(path)?.[0];
      const seen = ((await response.text()).match(/foreign[\w-]*|pc[ks]_\w+/g) ?? []).filter((word) => word !== typed);
      expect([path, response.status, seen]).toEqual([path, status, []]);
    }
    expect(await stored()).toEqual(before);
  });

  test('a viewer reads, a reviewer also marks and corrects, and an administrator also deletes', async () => {
    const { as } = await twoTenants(await newDatabase());
    const statuses = async (role) => {
      const visit = await as(role);
      const forms = [
        ['/decisions.csv'],
        ['/decisions/1/mark', { mark: 'wrong' }],
        ['/decisions/1/allow', { passage: 'own words', reach: 'tenant' }],
        ['/callers/delete', { caller: 'nobody' }],
      ];
      return Promise.all(forms.map(async ([path, form]) => (await visit(path, form)).status));
    };
    expect(await statuses('viewer')).toEqual([200, 403, 403, 403]);
    expect(await statuses('reviewer')).toEqual([200, 303, 303, 403]);
    expect(await statuses('administrator')).toEqual([200, 303, 303, 303]);
  });

  test('a change or removal holds in a session that is open', async () => {
    const { as, visit: admin } = await twoTenants(await newDatabase());
    const visit = await as('viewer');
    await admin('/people/change', { name: 'viewer', role: 'viewer', tenants: 'foreign-tenant' });
    expect([(await visit('/decisions/1')).status, (await visit('/decisions/4')).status]).toEqual([404, 200]);
    await admin('/people/remove', { name: 'viewer' });
    expect((await visit('/decisions/4')).status).toBe(303);
  });
});
