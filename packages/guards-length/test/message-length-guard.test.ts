import { ConfigError } from '@phpclaw/core';
import { MessageLengthGuard } from '@phpclaw/guards-length';
import { expect, test } from 'vitest';

const guard = new MessageLengthGuard({ maxLength: 3 });

test.each(['', 'abc', '🙂🙂🙂', '\uD83D\uD83D\uD83D'])('allows %j', (text) => {
  expect(() => guard.scan(text)).not.toThrow();
});

test.each(['abcd', '🙂🙂🙂a', 'e\u0301e\u0301'])('blocks %j', (text) => {
  expect(() => guard.scan(text)).toThrow('Message exceeds the maximum allowed length of 3 characters.');
});

test.each([{ maxLength: 0 }, { maxLength: '3' }, { max: 3 }])('refuses the options %j', (options) => {
  expect(() => new MessageLengthGuard(options)).toThrow(ConfigError);
});
