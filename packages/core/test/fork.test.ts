import { createGuards, MessageLengthGuard } from 'phpclaw';
import { expect, test } from 'vitest';

test("a fork may replace its parent's guard, for itself alone, and keeps its stages", () => {
  const parent = createGuards({ preset: 'original', guards: { message_length: { stages: { output: 'block' } } } });
  const fork = parent.fork().register(new MessageLengthGuard({ maxLength: 3 }), 0, { replace: true });
  const allows = (chain) => ['input', 'output'].map((stage) => chain.inspectSync('Hello', { stage }).allowed);
  expect([allows(parent), allows(fork), fork.keys()]).toEqual([[true, true], [false, false], parent.keys()]);
});
