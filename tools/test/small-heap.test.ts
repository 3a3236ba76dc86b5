import { expect, test } from 'vitest';
import { run } from './install-app.js';

const PROGRAM = `import { createGuards } from 'phpclaw';
  const guards = createGuards({ preset: 'recommended' });
  const nested = (depth, wrap) => Array.from({ length: depth }).reduce(wrap, 'x');
  const verdicts = [
    await guards.inspect('a'.repeat(100e6)),
    await guards.inspectValue(Array(1000).fill('a'.repeat(1e6))),
    await guards.inspectValue(nested(1e6, (inner) => [inner])),
    await guards.inspectValue(nested(60, (inner) => [inner, inner])),
    await guards.inspectValue(Array(7e6).fill('ab')),
    await guards.inspectMessages(Array(5e6).fill({ role: 'user', content: 'a' })),
    await guards.inspect('Mail a@example.org now. '.repeat(330_000), { stage: 'tool_output' }),
  ];
  console.log(verdicts.map(({ code }) => code ?? 'allowed').join());`;

test('under a 256 MB heap, what is past a limit is refused, and what is just within it is cleaned', async () => {
  const { stdout } = await run(
    import.meta.dirname,
    process.execPath,
    '--max-old-space-size=256',
    '--input-type=module',
    '--eval',
    PROGRAM,
  );
  expect(stdout.trim().split(',')).toEqual([
    'text_too_long',
    'text_too_long',
    'too_deep',
    ...Array(3).fill('text_too_long'),
    'allowed',
  ]);
});
