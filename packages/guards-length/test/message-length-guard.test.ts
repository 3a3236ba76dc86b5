import { ConfigError, GuardChain, GuardException } from '@phpclaw/core';
import { MessageLengthGuard } from '@phpclaw/guards-length';
import { expect, test } from 'vitest';

test.each(['b', '\u{1F642}', '\u0301', '\uD800'])('allows 40,000 of %j and no more', (character) => {
  const guard = new MessageLengthGuard();
  expect(() => guard.scan(character.repeat(40_000))).not.toThrow();
  expect(() => guard.scan(character.repeat(40_001))).toThrow(
    'Message exceeds the maximum allowed length of 40000 characters.',
  );
});

test('measures only what the user typed', async () => {
  const chain = new GuardChain().register(new MessageLengthGuard({ maxLength: 3 }));
  await chain.scan('memory, then abc', 'abc');
  await chain.scanToolArguments({ body: 'a long argument' });
  await expect(chain.scan('abcd')).rejects.toThrow(GuardException);
});

test.each([{ maxLength: 0 }, { maxLength: '5' }, { max: 5 }])('rejects %j', (options) => {
  expect(() => new MessageLengthGuard(options as never)).toThrow(ConfigError);
});

test('rejects what is not text', () => {
  expect(() => new MessageLengthGuard().scan([] as never)).toThrow(TypeError);
});
