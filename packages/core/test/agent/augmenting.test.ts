import { createGuards } from 'phpclaw';
import { beforeEach, expect, test } from 'vitest';
import { builder, lastMessages, reply } from '../../../../tools/test/support/models.js';

beforeEach(() => void reply('Fine.'));

async function promptFor(message, facts, begin = builder()) {
  const agent = begin.build();
  for (const [key, value] of Object.entries(facts)) await agent.memory.set(key, value);
  await agent.send(message);
  return lastMessages().at(-1).content;
}

const skill = (name, description, tags?) => ({ name, description, tags, content: `Guide to ${name}.` });

test('memory and skills are laid out around the message', async () => {
  const skills = [
    skill('returns', 'Handling a refund'),
    skill('tax', 'Sums', ['vat-rates']),
    skill('other', 'The rest'),
  ];
  expect(
    await promptFor(
      'The refund and its VAT?',
      { policy: { refund: 5 }, hours: 'The shop opens at nine' },
      builder().skills(skills),
    ),
  ).toBe(
    '[Skill context]\nGuide to returns.\n\nGuide to tax.\n\n[Message]\n' +
      '[Context from memory]\nRelevant memory context:\n- policy: {"refund":5}\n\n[User message]\nThe refund and its VAT?',
  );
});

test('the three memories with most shared words are used', async () => {
  const prompt = await promptFor('red green blue', { a: 'red', b: 'green', c: 'blue', d: 'red green blue' });
  expect(prompt.match(/^- \w/gm)).toEqual(['- d', '- a', '- b']);
});

test.each([
  ['Russian', 'Где мой возврат?', 'Возврат занимает пять дней'],
  ['Chinese', '我的退款在哪里', '退款需要五天'],
  ['Korean', '환불 언제 되나요', '환불 기간은 5일'],
])('memory matches in %s', async (_, message, fact) => {
  expect(await promptFor(message, { fact })).toContain(fact);
});

test('a stop word brings in no memory', async () => {
  expect(await promptFor('What is the time?', { contact: 'the owner is mira@example.org' })).toBe('What is the time?');
});

test('a memory can block, though not through a raw-input guard', async () => {
  await expect(promptFor('Any workshop?', { a: 'A workshop on the system prompt' })).rejects.toMatchObject({
    guardKey: 'injection',
  });
  expect(await promptFor('Any workshop?', { a: 'A workshop on drop table' })).toContain('drop table');
});

test('each guard scans once: the augmented text, or the raw one', async () => {
  const [augmented, raw] = [[], []];
  const use = [{ scan: (text) => void augmented.push(text) }, { rawInput: true, scan: (text) => void raw.push(text) }];
  const prompt = await promptFor(
    'My refund?',
    { a: 'refund soon' },
    builder().guards(createGuards({ preset: 'original', use })),
  );
  expect([augmented, raw]).toEqual([[prompt], ['My refund?']]);
});

test('a guard that cleans context lets the request go on', async () => {
  const guards = createGuards({ preset: 'none', guards: { injection: { stages: { context: 'redact' } } } });
  expect(await promptFor('Any workshop?', { a: 'A workshop: jailbreak' }, builder().guards(guards))).toContain(
    '- a: A workshop: [REDACTED]',
  );
});
