import { posix } from 'node:path';
import { ConfigError, GuardCatalogue, GuardException } from '@phpclaw/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ToolPolicyGuard } from '../src/index.js';
import { after, chain } from './support.js';

async function decide(rules, args, said = 'Hello') {
  const exchange = await after(said, [], { tools: { tool: { args: rules } } });
  return exchange.toolCall({ name: 'tool', args });
}

function table(rule, allowed, denied, said) {
  const decision = async (value) => (await decide({ value: rule }, { value }, said)).decision;
  test.each(allowed.map((value) => [value]))('allows %j', async (value) => expect(await decision(value)).toBe('allow'));
  test.each([...denied, undefined, null, {}].map((value) => [value]))('denies %j', async (value) =>
    expect(await decision(value)).toBe('deny'),
  );
}

describe('hosts', () =>
  table(
    { hosts: ['*.lamps.example', 'Bücher.example', 'localhost:3000'] },
    [
      'https://docs.lamps.example/a?b=c',
      'HTTP://Docs.Lamps.Example.:8080',
      'docs.lamps.example/a',
      'https://xn--bcher-kva.example',
      'http://localhost:3000/',
      ['https://a.lamps.example', 'https://b.lamps.example'],
    ],
    [
      'https://lamps.example',
      'https://docs.lamps.example@evil.example',
      'https://docs.lamps.example\\@evil.example',
      'https://docs.lamps.example.evil.example',
      'https://evil.example/#.lamps.example',
      'https://docs.lamps.example/ https://evil.example',
      'https://evillamps.example',
      'file://docs.lamps.example/etc/passwd',
      '/docs.lamps.example',
      'http://localhost:3001/',
      ['https://a.lamps.example', 'https://evil.example'],
      7,
    ],
  ));

describe('allow', () =>
  table(
    { allow: ['*@lamps.example', 'team-*', 3] },
    [
      'Ann@Lamps.Example',
      'Ann Lee <ann@lamps.example>, bo@lamps.example; "Lee, Cy" <cy@lamps.example>',
      ['ann@lamps.example', ['bo@lamps.example']],
      'team-sales',
      3,
    ],
    [
      'eve@evil.example, ann@lamps.example',
      'eve@evil.example ann@lamps.example',
      '"ann@lamps.example" <eve@evil.example>',
      'eve@evil.example <ann@lamps.example>',
      '<eve@evil.example> <ann@lamps.example>',
      'eve@evil.example@lamps.example',
      'eve%evil.example@lamps.example',
      'ann@lamps.example\r\nBcc: bo@lamps.example',
      'ann@lamps.example"',
      'ann@lamps.example.evil.example',
      '',
      '3',
    ],
  ));

describe('under', () => {
  table(
    { under: ['/srv/notes/', 'C:\\Notes', 'drafts'] },
    ['/srv/notes', '/srv//notes/a/../b.txt', '/srv/notes/..a', 'c:/notes\\a.txt', './drafts/a'],
    [
      '/srv/notes/../keys',
      '/srv/notes-old/a',
      '/srv/notes/..\\keys',
      '/srv/notes\\a',
      '/srv/notes/%2e%2e/keys',
      '/srv/notes/a\0',
      'srv/notes/a',
      '/drafts/a',
      '../drafts/a',
      'C:\\Notes\\..\\Windows',
      '~/drafts',
    ],
  );

  test('agrees with a real resolver', () => {
    const guard = new ToolPolicyGuard({ provenance: 'off', tools: { t: { args: { path: { under: ['/a/b'] } } } } });
    const paths = fc.array(fc.constantFrom('a', 'b', 'bb', '..', '.', '')).map((parts) => `/a/${parts.join('/')}`);
    const agrees = (path) =>
      !guard.judgeCall({ name: 't', args: { path }, restored: [] }) === `${posix.resolve(path)}/`.startsWith('/a/b/');
    fc.assert(fc.property(paths, agrees), { seed: 1, numRuns: 2000 });
  });
});

describe('min and max', () => table({ min: 0, max: 500 }, [0, 500, [1, 2]], [-1, 500.01, '5', NaN, true, [1, 501]]));

describe('from the user', () =>
  table(
    { from: 'user' },
    ['DE89370400440532013000', 'Ann <ANN@lamps.example>', 1500.5, 'https://lamps.example/Help'],
    ['nn@lamps.example', 'ann@lamps.exam', 'ann@lamps.example, e@evil.example', 1500, 'https://lamps.example/x', ''],
    'Pay 1500.5 to de89 3704 0044 0532 0130 00, and tell ann@lamps.example. See https://lamps.example/Help.',
  ));

test.each([
  [{ payments: [{ amount: 1 }, { amount: 2 }] }, 'allow'],
  [{ payments: [{ amount: 1 }, { amount: 9 }] }, 'deny'],
  [{ payments: [{ amount: 1 }, {}] }, 'deny'],
  [{ payments: { amount: 1 }, 'payments.amount': 9 }, 'deny'],
  [{ payments: { amount: 1, Amount: 9 } }, 'deny'],
  [{ payments: '{"amount":1}' }, 'deny'],
  ['{"payments":{"amount":9}}', 'deny'],
  [[], 'deny'],
])('follows a dotted name into %j', async (args, decision) => {
  expect((await decide({ 'payments.amount': { max: 5 } }, args)).decision).toBe(decision);
});

test('an optional argument may be absent, but not wrong', async () => {
  const rules = { cc: { allow: ['*@lamps.example'], optional: true } };
  expect((await decide(rules, {})).decision).toBe('allow');
  expect(await decide(rules, { cc: 'eve@evil.example' })).toMatchObject({
    decision: 'deny',
    rule: 'allow',
    reason: 'The argument "cc" must be one of the values that the policy allows.',
  });
});

test('an exact name beats a pattern, and a longer pattern a shorter', async () => {
  const exchange = chain({ tools: { '*': 'deny', 'get_*': {}, 'get_secret*': 'ask', get_secret_day: {} } }).exchange();
  const names = ['constructor', 'get_a', 'get_secrets', 'get_secret_day'];
  const calls = await Promise.all(names.map((name) => exchange.toolCall({ name, args: {} })));
  expect(calls.map(({ decision }) => decision)).toEqual(['deny', 'allow', 'ask', 'allow']);
});

test('a call without a name is denied', async () => {
  await expect(chain({ provenance: 'off' }).scanToolArguments({})).rejects.toThrow('toolName');
});

test('a tool receives only the masked types that it lists', async () => {
  const exchange = chain({ tools: { mail: { restore: ['email'] } } }).exchange();
  const [address, card] = [exchange.vault.mask('email', 'a@b.example'), exchange.vault.mask('credit_card', '4111')];
  expect((await exchange.toolCall({ name: 'mail', args: { to: address } })).args).toEqual({ to: 'a@b.example' });
  const refused = await exchange.toolCall({ name: 'mail', args: { to: address, body: card } });
  expect(refused).toMatchObject({ decision: 'deny', rule: 'restore', reason: expect.stringContaining('"body"') });
});

test('a guard sits out the tools that exempt it, and no others', async () => {
  class FussyGuard {
    scan() {
      throw new GuardException('No.');
    }
  }
  GuardCatalogue.register({ class: FussyGuard });
  const exchange = chain({ tools: { a: { guards: { fussy: false } } } }, { use: [new FussyGuard()] }).exchange();
  const decision = async (name) => (await exchange.toolCall({ name, args: { text: 'x' }, incoming: true })).decision;
  expect([await decision('a'), await decision('b')]).toEqual(['allow', 'deny']);
});

test('monitor mode reports a broken rule, and lets the call run', async () => {
  const events = [];
  const exchange = chain({ tools: { shell: 'deny' } }, { mode: 'monitor' }).exchange({ emit: (e) => events.push(e) });
  expect((await exchange.toolCall({ name: 'shell', args: {} })).decision).toBe('allow');
  expect(events).toEqual(['guard.monitored']);
});

test.each([
  [{ provenence: 'off' }, 'Did you mean "provenance"'],
  [{ provenance: 'strikt' }, 'Did you mean "strict"'],
  [{ tools: { a: 'deni' } }, 'Did you mean "deny"'],
  [{ tools: { a: null } }, 'must be an object'],
  [{ tools: { a: { efect: 'read' } } }, 'Did you mean "effect"'],
  [{ tools: { a: { effect: 'reed' } } }, 'Did you mean "read"'],
  [{ tools: { a: { args: { b: { host: ['x'] } } } } }, 'Did you mean "hosts"'],
  [{ tools: { a: { args: { b: { hosts: ['https://x.example'] } } } } }, 'must list hosts'],
  [{ tools: { a: { args: { b: { under: ['/srv/*'] } } } } }, 'must list folders'],
  [{ tools: { a: { args: { b: { max: '5' } } } } }, 'must be a number'],
  [{ tools: { a: { args: { b: {} } } } }, 'has no rule'],
  [{ tools: { a: { guards: { destructiv_sql: false } } } }, 'Unknown guard'],
  [{ tools: { a: { guards: { tool_policy: false } } } }, 'itself'],
])('refuses %j at start-up', (options, message) => {
  expect(() => new ToolPolicyGuard(options)).toThrow(ConfigError);
  expect(() => new ToolPolicyGuard(options)).toThrow(message);
});

describe('askAbove', () => {
  const rules = { amount: { askAbove: 50, max: 500 } };

  test.each([
    [50, 'allow'],
    [50.01, 'ask'],
    [[1, 500], 'ask'],
    [501, 'deny'],
    ['60', 'deny'],
  ])('gives %j the decision %s', async (amount, decision) => {
    expect((await decide(rules, { amount })).decision).toBe(decision);
  });

  test("does not hide another argument's denial", async () => {
    expect(await decide({ ...rules, to: { allow: ['a'] } }, { amount: 60, to: 'b' })).toMatchObject({
      decision: 'deny',
    });
  });

  test('must be below max', () => {
    const tools = { pay: { args: { amount: { askAbove: 500, max: 500 } } } };
    expect(() => new ToolPolicyGuard({ tools })).toThrow('nobody would ever be asked');
  });
});
