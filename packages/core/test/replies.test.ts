import { ConfigError, createGuards, GuardException } from 'phpclaw';
import { expect, test } from 'vitest';

class MoodGuard {
  stages = { input: 'block', output: 'block', tool_arguments: 'block' };
  scan(rule) {
    if (rule === 'down') throw new GuardException('Down.', { code: 'guard_unavailable' });
    throw new GuardException('No.', { findings: [{ rule, start: 0, end: 1 }] });
  }
}

const chain = (replies) => createGuards({ preset: 'none', use: [new MoodGuard()], replies });
const replyTo = async (replies, text, context?) => (await chain(replies).inspect(text, context)).reply;

test('the rule comes first, then the guard, then any guard', async () => {
  const replies = { mood: { angry: 'Calm down.', '*': 'Cheer up.' }, '*': 'Sorry.' };
  expect(await replyTo(replies, 'angry')).toBe('Calm down.');
  expect(await replyTo(replies, 'constructor')).toBe('Cheer up.');
  expect(await replyTo({ ...replies, mood: { angry: 'Calm down.' } }, 'sad', { stage: 'output' })).toBe('Sorry.');
  expect(await chain({ secrets: 'Sorry.' }).inspect('sad')).not.toHaveProperty('reply');
});

test('a function picks the words from the context, or leaves them to the next', async () => {
  const replies = { mood: ({ language }) => ({ de: 'Leider nicht.' })[language], '*': 'Sorry.' };
  expect(await replyTo(replies, 'sad', { language: 'de' })).toBe('Leider nicht.');
  expect(await replyTo(replies, 'sad', { language: 'fi' })).toBe('Sorry.');
});

test('an outage and a tool call get no words for the customer', async () => {
  expect(await replyTo({ '*': 'Sorry.' }, 'down')).toBeUndefined();
  expect(await replyTo({ '*': 'Sorry.' }, 'sad', { stage: 'tool_arguments' })).toBeUndefined();
});

test('the exception has the words too, on a fork as well', async () => {
  await expect(chain({ mood: 'Sorry.' }).fork().scan('sad')).rejects.toMatchObject({ reply: 'Sorry.', message: 'No.' });
});

test.each([
  [{ topik: 'Sorry.' }, 'Did you mean "topic"'],
  [{ mood: ' ' }, 'replies.mood must be a text'],
  [{ mood: { angry: 3 } }, 'replies.mood must be a text'],
  ['Sorry.', '"replies" must be an object'],
])('%j is refused', (replies, cause) => {
  expect(() => chain(replies)).toThrow(ConfigError);
  expect(() => chain(replies)).toThrow(cause);
});
