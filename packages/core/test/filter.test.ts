import { GuardException, Vault } from '@phpclaw/core';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { chainOf, finder, ProfanityGuard } from './fixtures.js';

const lastWord = (text) => text.lastIndexOf(' ') + 1;
const streaming = (action, options?) =>
  chainOf(Object.assign(finder(/\bkey\d+\b/g), { pending: lastWord }), { output: action }, options);

async function collect(chunks, filter, received = []) {
  for await (const chunk of ReadableStream.from(chunks).pipeThrough(filter)) received.push(chunk);
  return received;
}

const vault = new Vault();
vault.mask('email', 'mira@example.org');

test('any chunking gives what inspect and restore give on the whole', () => {
  const chain = streaming('redact');
  const unit = fc.constantFrom('key', '12', ' ', 'x'.repeat(90), '<EMAIL_1>', '<EMAIL_', '<', '🙂');
  return fc.assert(
    fc.asyncProperty(
      fc.string({ unit, maxLength: 40, size: 'max' }),
      fc.infiniteStream(fc.integer({ min: 1, max: 9 })),
      async (text, sizes) => {
        const chunks = [];
        for (let at = 0; at < text.length;) chunks.push(text.slice(at, (at += sizes.next().value)));
        const received = await collect(chunks, chain.filter({ vault }));
        expect(received.join('')).toBe(vault.restore(chain.inspectSync(text, { stage: 'output' }).text));
        expect(received.filter((chunk) => !chunk.isWellFormed())).toEqual([]);
      },
    ),
    { numRuns: 100 },
  );
});

test('settled text leaves at once, unless a guard has no pending', async () => {
  expect(await collect(['a ke', 'y1 b'], streaming('redact').filter())).toEqual(['a ', '[REDACTED] ', 'b']);
  expect(await collect(['a ', 'b'], chainOf(new ProfanityGuard(), { output: 'block' }).filter())).toEqual(['a b']);
});

test('a block errors the stream before the match has left', async () => {
  const received = [];
  const error = await collect(['fine ke', 'y1 more'], streaming('block').filter(), received).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(GuardException);
  expect([received, error.findings]).toMatchObject([['fine '], [{ start: 5, end: 9 }]]);
});

test('monitor mode passes chunks as they come, and reports', async () => {
  const emit = vi.fn();
  expect(await collect(['a ke', 'y1 b'], streaming('redact', { mode: 'monitor' }).filter({ emit }))).toEqual([
    'a ke',
    'y1 b',
  ]);
  expect(emit).toHaveBeenCalledOnce();
});

test('the limit is on what is held, not on the stream', async () => {
  const chain = streaming('redact', { limits: { maxChars: 50 } });
  expect((await collect(Array(100).fill('word '), chain.filter())).join('')).toHaveLength(500);
  await expect(collect(Array(100).fill('word'), chain.filter())).rejects.toMatchObject({ code: 'text_too_long' });
});

test('a slow reader holds the source back, and cancelling reaches it', async () => {
  const source = { pull: vi.fn((controller) => controller.enqueue('word ')), cancel: vi.fn() };
  const reader = new ReadableStream(source).pipeThrough(streaming('redact').filter()).getReader();
  await reader.read();
  await new Promise((resolve) => setImmediate(resolve));
  expect(source.pull.mock.calls.length).toBeLessThan(5);
  await reader.cancel('gone');
  await vi.waitFor(() => expect(source.cancel).toHaveBeenCalledWith('gone'));
});

test('a signal and bytes each error the stream', async () => {
  await expect(collect(['a'], streaming('redact').filter({ signal: AbortSignal.abort('gone') }))).rejects.toBe('gone');
  await expect(collect([new Uint8Array(1)], streaming('redact').filter())).rejects.toThrow('TextDecoderStream');
});
