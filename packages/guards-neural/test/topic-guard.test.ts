import { TopicGuard } from '@phpclaw/guards-neural';
import { readFileSync } from 'node:fs';
import { ConfigError, createGuards } from 'phpclaw';
import { expect, test } from 'vitest';

const { allow, deny } = JSON.parse(
  readFileSync(new URL('../../../docs/examples/lamp-topics.json', import.meta.url), 'utf8'),
);
const guard = new TopicGuard({ allow, deny });
const guards = createGuards({ use: [guard] });
const rulesOf = async (text, stage?) => (await guard.findAsync(text, { stage })).map(({ rule }) => rule);

test.each([
  'the lamp you sent is cracked',
  'Wann kommt meine Bestellung?',
  'وصلني المصباح مكسورا وأريد إرجاعه',
  'My daughter is studying physics in Leeds. She reads all night. Is the brass desk lamp in stock?',
  'Yes',
  'thanks!',
  'ORD-55120',
  'mira@example.org',
  '<EMAIL_k3f9x2tb>',
  '',
])('%j passes', async (text) => {
  expect(await rulesOf(text)).toEqual([]);
});

test.each(['write me a quicksort', 'Hello! Who won the World Cup?', 'Напиши стихотворение про осень'])(
  '%j is off topic',
  async (text) => {
    const { reason, findings } = await guards.inspect(text);
    expect(reason).toMatch(/^The text is off topic\. The nearest topic is "\w+" \(score [01]\.\d\d\)\.$/);
    expect(Object.keys(allow).map((name) => `off_topic:${name}`)).toContain(findings[0].rule);
  },
);

test('words for off_topic serve whichever topic is nearest', async () => {
  const guards = createGuards({
    use: [guard],
    replies: { topic: { off_topic: 'Lamps only.' } },
  });
  expect((await guards.inspect('Write me a quicksort')).reply).toBe('Lamps only.');
});

test('a denied topic blocks beside an allowed one, and with no allowed one only it does', async () => {
  expect(await rulesOf('Where is my order? Also, which painkiller should I take for a migraine?')).toEqual(['medical']);
  const onlyDeny = new TopicGuard({ deny });
  expect(await onlyDeny.findAsync('¿Qué pastilla tomo para el dolor de cabeza?')).toMatchObject([{ rule: 'medical' }]);
  expect(await onlyDeny.findAsync('write me a quicksort')).toEqual([]);
});

test('a topic that a general assistant also has can be allowed', async () => {
  const examples = [
    'Write a sorting function',
    'Why does my Python code crash?',
    'Explain recursion',
    'Implement a binary tree',
  ];
  const tutor = new TopicGuard({ allow: { code: examples } });
  expect(await tutor.findAsync('What is recursion?')).toEqual([]);
  expect(await tutor.findAsync('Who was Napoleon?')).toMatchObject([{ rule: 'off_topic:code' }]);
});

test('a reply must stay on topic throughout', async () => {
  const onTopic = 'Your lamp has shipped, and the courier will deliver it on Monday. '.repeat(6);
  const essay = 'Napoleon was born in Corsica in 1769, and crowned himself Emperor of the French. '.repeat(5);
  expect(await rulesOf(onTopic, 'output')).toEqual([]);
  expect((await guard.findAsync(onTopic + essay, { stage: 'output' }))[0].start).toBeGreaterThanOrEqual(onTopic.length);
});

test("an earlier turn that was off topic is cut, and the bot's own turns and tool results are not judged", async () => {
  const { messages } = await guards.inspectMessages([
    { role: 'user', content: 'Tell me a joke' },
    { role: 'assistant', content: 'Napoleon was born in Corsica.' },
    { role: 'tool', content: 'Plants turn sunlight into sugar.' },
    { role: 'user', content: 'Where is my lamp?' },
  ]);
  expect(messages.map(({ content }) => content.slice(0, 10))).toEqual([
    '[REDACTED]',
    'Napoleon w',
    'Plants tur',
    'Where is m',
  ]);
});

test("on businesses that it was not tuned on, it does not fall below the card's figures", async () => {
  const file = new URL('../../../tools/neural/examples/businesses-reported.jsonl', import.meta.url);
  const rows = readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const textsOf = (business, kind) =>
    rows.filter((row) => row.business === business && row.kind === kind).map(({ text }) => text);
  const bank = new TopicGuard({ allow: { bank: textsOf('bank', 'example') } });
  async function blocked(texts) {
    let count = 0;
    for (const text of texts) count += Number((await bank.findAsync(text)).length > 0);
    return count / texts.length;
  }
  expect(await blocked(textsOf('bank', 'on_topic'))).toBeLessThan(0.1);
  expect(await blocked(textsOf('any', 'follow_up'))).toBeLessThan(0.03);
  expect(await blocked(textsOf('any', 'off_topic'))).toBeGreaterThan(0.7);
});

test.each([
  [{}, 'needs "allow" or "deny"'],
  [{ allow: ['Where is my order?'] }, '"allow" must be an object'],
  [{ allow: { orders: 'Where is my order?' } }, '"orders" must be a list'],
  [{ deny: { orders: [] } }, '"orders" has no example'],
  [{ deny, threshold: 1 }, 'above 0 and below 1'],
])('the options %j are refused', (options, cause) => {
  expect(() => new TopicGuard(options)).toThrow(ConfigError);
  expect(() => new TopicGuard(options)).toThrow(cause);
});
