import { createGuards, exactJson } from 'phpclaw';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { numbered, placeholdersIn } from '../../../../tools/test/support/placeholders.js';
import { chainOf, finder } from '../fixtures.js';

const [secret, older] = ['a secret of some length', 'an older secret of some length'];
const [IBAN, OTHER_IBAN] = ['DE89370400440532013000', 'GB82WEST12345698765432'];
const CARD = 4242424242424242;

const maskedBy = async (config, owner?) => (await createGuards(config).exchange(owner).admit(IBAN)).text;

afterEach(() => void vi.unstubAllEnvs());

describe('a placeholder is named by its value', () => {
  test('alike in every chain with the secret, and otherwise for another secret, caller or tenant', async () => {
    const owner = { callerId: 'mira', tenant: 'lamps' };
    const first = await maskedBy({ secret }, owner);
    expect(await maskedBy({ secret: [secret, older] }, owner)).toBe(first);
    const others = await Promise.all([
      maskedBy({ secret: older }, owner),
      maskedBy({}, owner),
      maskedBy({ secret }, { ...owner, callerId: 'teo' }),
      maskedBy({ secret }, { ...owner, tenant: 'bikes' }),
    ]);
    expect(new Set([first, ...others]).size).toBe(5);
  });

  test('under PHPCLAW_SECRET if the chain has none', async () => {
    vi.stubEnv('PHPCLAW_SECRET', `${secret}, ${older}\n`);
    expect(await maskedBy({})).toBe(await maskedBy({ secret }));
    vi.stubEnv('PHPCLAW_SECRET', 'short');
    expect(() => createGuards()).toThrow('PHPCLAW_SECRET must be a random string of at least 16 characters');
  });

  test('so two copies of a saved exchange cannot give one placeholder to two values', async () => {
    const guards = createGuards({ secret });
    const saved = await guards.exchange().save();
    const [one, other] = [await guards.resume(saved), await guards.resume(saved)];
    const { text: iban } = await one.admit(IBAN);
    await other.admit(OTHER_IBAN);
    expect(await other.toolCall({ name: 'refund', args: { iban } })).toMatchObject({ rule: 'unresolved_placeholder' });
    expect((await one.toolCall({ name: 'refund', args: { iban } })).args).toEqual({ iban: IBAN });
  });

  test('and keeps its name when the secret is rotated', async () => {
    const exchange = createGuards({ secret: older }).exchange();
    const { text } = await exchange.admit(IBAN);
    const resumed = await createGuards({ secret: [secret, older] }).resume(await exchange.save());
    expect((await resumed.admit(IBAN)).text).toBe(text);
    await expect(createGuards({ secret: older }).resume(await resumed.save())).rejects.toThrow('another secret');
  });

  test('but nothing is saved under a secret that ends with the process', async () => {
    await expect(createGuards().exchange().save()).rejects.toThrow('save() needs a secret');
  });
});

describe('a placeholder that does not resolve', () => {
  const decide = async (exchange, content) => (await exchange.toolCall({ name: 'write', args: { content } })).rule;

  test.each([
    '<IBAN_1>',
    '&lt;IBAN_2&gt;',
    '\uFF1CIBAN_1\uFF1E',
    '<IBAN_k3f9x2tb>',
    '<ANYTHING_k3f9x2tb>',
    '<IBAN_k3f9x2t>',
    '<IBAN_abc123>',
    'IBAN_k3f9x2tb',
  ])('never reaches a tool as %j', async (written) => {
    expect(await decide(createGuards().exchange(), `Pay ${written} now`)).toBe('unresolved_placeholder');
  });

  test.each(['Map<T_1>', '<ARG_1>', '<EMAIL_ADDRESS>', '<IP_ADDRESS>', '<email_1>a</email_1>', 'file_v2024101'])(
    'is not seen in %j',
    async (written) => {
      expect(await decide(createGuards().exchange(), written)).toBeUndefined();
    },
  );

  test.each(['<GITHUB_TOKEN>', '<AWS_ROUTE53>', '<AWS_S3>', '<EMAIL_1>'])(
    'is not seen in %j when coding',
    async (written) => {
      expect(await decide(createGuards({ preset: 'coding' }).exchange(), written)).toBeUndefined();
    },
  );

  test.each(['<IBAN_1>', '<IBAN_k3f9x2tb>'])("passes as %s if it is a result's own text", async (written) => {
    const exchange = createGuards().exchange();
    await exchange.toolResult({ name: 'read', result: `Template: ${written}` });
    expect(await decide(exchange, written)).toBeUndefined();
  });

  test('never reaches a tool as a tag in a spelling that is not restored', async () => {
    const exchange = createGuards().exchange();
    const name = (await exchange.admit(IBAN)).text.slice(1, -1);
    for (const written of [`REPORT_${name}.pdf`, name.toUpperCase()])
      expect(await decide(exchange, written)).toBe('unresolved_placeholder');
  });

  test.each(['user', 'assistant'])('does not pass because a turn of the %s holds it', async (role) => {
    const exchange = createGuards().exchange();
    await exchange.admit([{ role, content: 'Pay <IBAN_k3f9x2tb>' }]);
    expect(await decide(exchange, '<IBAN_k3f9x2tb>')).toBe('unresolved_placeholder');
  });
});

test('a result in a history may hold the placeholders of a layer behind the tools', async () => {
  const exchange = createGuards().exchange();
  await exchange.admit([{ role: 'tool', content: 'Pay <IBAN_k3f9x2tb>' }]);
  expect((await exchange.toolCall({ name: 'pay', args: { iban: '<IBAN_k3f9x2tb>' } })).decision).toBe('allow');
});

describe('text that the exchange has cleaned', () => {
  const detector = (pattern) => Object.assign(finder(pattern), { findsAttacks: true });

  test('is not blocked for its placeholders, whatever is put around it', async () => {
    const exchange = createGuards({ use: [detector(/<\w+>/g)] }).exchange();
    const { text } = await exchange.admit(`Refund ${IBAN}`);
    expect((await exchange.admit([{ role: 'user', content: `Question: ${text}` }])).allowed).toBe(true);
    expect((await exchange.admit('Refund <IBAN_k3f9x2tb>')).allowed).toBe(false);
  });

  test('is not judged again, unless more is said with it', async () => {
    const exchange = createGuards({ use: [detector(/Refund\s+now/g)] }).exchange();
    const { text } = await exchange.admit(`Refund ${IBAN} now`);
    expect((await exchange.admit([{ role: 'user', content: text }])).allowed).toBe(true);
    expect((await exchange.admit([{ role: 'user', content: `${text}!` }])).allowed).toBe(false);
  });

  test('is not masked twice', async () => {
    const exchange = chainOf(finder(/(?<=Name: ).*/g, 'name'), { input: 'mask' }).exchange();
    const { text } = await exchange.admit('Name: Mira');
    const again = await exchange.admit(`${text} Ross`);
    expect([numbered(again.text), (await exchange.reply(again.text)).text]).toEqual([
      'Name: <NAME_1> <NAME_2>',
      'Name: Mira Ross',
    ]);
  });
});

describe('a number or a date in a structure', () => {
  const row = {
    id: 7,
    total: 1299,
    card_number: CARD,
    cvv: 123,
    date_of_birth: new Date('1979-05-12'),
    at: new Date(0),
  };

  test('is masked, and comes back as a number in the same field', async () => {
    const exchange = createGuards().exchange();
    const { value } = await exchange.toolResult({ name: 'lookup', result: row });
    expect(numbered(value)).toEqual({
      ...{ id: 7, total: 1299, at: '1970-01-01T00:00:00.000Z' },
      ...{
        card_number: '<CREDIT_CARD_1>',
        cvv: expect.stringMatching(/^<\w+_1>$/),
        date_of_birth: '<DATE_OF_BIRTH_1>',
      },
    });
    const args = { card_number: value.card_number, note: value.card_number };
    expect((await exchange.toolCall({ name: 'save', args })).args).toEqual({ card_number: CARD, note: String(CARD) });
  });

  test("stays masked when the model's call comes back in a chat", async () => {
    const call = {
      id: 'c1',
      type: 'function',
      function: { name: 'save', arguments: `{"card_number":${CARD},"n":12}` },
    };
    const { messages } = await createGuards()
      .exchange()
      .admit([{ role: 'assistant', tool_calls: [call] }]);
    expect(numbered(messages[0].tool_calls[0].function.arguments)).toBe('{"card_number":"<CREDIT_CARD_1>","n":12}');
  });

  test('is a number again under its own key alone, whether it was read in JSON text or not', async () => {
    const exchange = createGuards().exchange();
    const { value } = await exchange.toolResult({ name: 'lookup', result: `{"card_number":${CARD}}` });
    const { card_number } = JSON.parse(value);
    const { args } = await exchange.toolCall({
      name: 'save',
      args: { card_number, content: `{"card":"${card_number}"}` },
    });
    expect(args).toEqual({ card_number: CARD, content: `{"card":"${CARD}"}` });
  });

  test('keeps every digit', async () => {
    const exchange = createGuards().exchange();
    const json = '{"card_number":6011000990139424009}';
    const { value } = await exchange.toolResult({ name: 'lookup', result: exactJson.parse(json) });
    expect(placeholdersIn(value)).toHaveLength(1);
    expect((await exchange.toolCall({ name: 'save', args: JSON.stringify(value) })).args).toBe(json);
  });
});
