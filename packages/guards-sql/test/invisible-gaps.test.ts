import { DestructiveSqlGuard } from '@phpclaw/guards-sql';
import { expect, test } from 'vitest';

const guard = new DestructiveSqlGuard();

test.each(['delete\u200cfrom', 'drop\u3164table', 'ALTER\u2800TABLE'])('an invisible gap is a space: %j', (phrase) => {
  expect(guard.find(`${phrase} users`)).toMatchObject([{ start: 0, end: phrase.length }]);
});

test('an identifier is no statement', () => {
  expect(guard.find('Call dropTable or deleteFrom here')).toEqual([]);
});
