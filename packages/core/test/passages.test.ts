import fc from 'fast-check';
import { createGuards, GuardException } from 'phpclaw';
import { expect, test } from 'vitest';

const REPLY =
  'Your lamp has shipped. It left our store this morning! The courier needs two days. ' +
  'You can follow it on our page.\nIs there anything else?';

/** Blocks a phrase, and keeps what it was shown. */
function waiting(phrase = '\0', traits = {}) {
  const seen = [];
  const guard = {
    stages: { output: 'block' },
    async scan(text) {
      seen.push(text);
      const start = text.indexOf(phrase);
      const findings = [{ rule: 'phrase', start, end: start + phrase.length }];
      if (start >= 0) throw new GuardException('No.', { findings });
    },
    ...traits,
  };
  return { seen, guard };
}

/** `left` has each piece that left the filter. */
async function stream(config, text, size = 3, onPiece = (piece) => piece) {
  const chunks = Array.from({ length: Math.ceil(text.length / size) }, (_, at) => text.substr(at * size, size));
  const filter = createGuards({ preset: 'none', ...config }).filter(config.context);
  const left = [];
  try {
    for await (const piece of ReadableStream.from(chunks).pipeThrough(filter)) left.push(onPiece(piece));
    return { left };
  } catch (error) {
    return { left, error };
  }
}

const streamWith = (guard, text, size?) => stream({ use: [guard] }, text, size);

test.each([
  ['an asynchronous scan', {}],
  ['findAsync', { findAsync: async () => [] }],
  ['cleanedOnly', { cleanedOnly: true }],
])('with %s a reply leaves a passage at a time, each after it was read', async (_, traits) => {
  const { seen, guard } = waiting(undefined, traits);
  const { left } = await stream({ use: [guard] }, REPLY, 3, (piece) => [
    piece,
    seen.some((text) => text.endsWith(piece)),
  ]);
  expect(left.map(([piece]) => piece).join('')).toBe(REPLY);
  expect(left[0]).toEqual(['Your lamp has shipped. ', true]);
  expect(left.filter(([, wasRead]) => !wasRead)).toEqual([]);
  expect([left.length, seen.length]).toEqual([4, 4]);
});

test('nothing of a blocked passage leaves, and the finding has its offsets in the whole reply', async () => {
  const { left, error } = await streamWith(waiting('courier').guard, REPLY);
  expect(left.join('')).toBe('Your lamp has shipped. It left our store this morning! ');
  expect(error.findings).toMatchObject([{ start: REPLY.indexOf('courier'), end: REPLY.indexOf(' needs') }]);
});

test('no cut hides a phrase, whatever the text and the chunks', async () => {
  const filler = fc.array(fc.constantFrom('word ', 'end. ', '\n', '字', '。', '\u{1F600}', 'x'.repeat(300)), {
    size: 'medium',
  });
  const property = fc.asyncProperty(filler, filler, fc.integer({ min: 1, max: 900 }), async (before, after, size) => {
    const text = `${before.join('')}bad. idea${after.join('')}`;
    const blocked = await streamWith(waiting('bad. idea').guard, text, size);
    expect(blocked.error).toBeInstanceOf(GuardException);
    expect(blocked.left.join('')).not.toContain('bad. idea');
    const { left } = await streamWith(waiting().guard, text, size);
    expect(left.join('')).toBe(text);
    expect(left.filter((piece) => !piece.isWellFormed())).toEqual([]);
  });
  await fc.assert(property, { seed: 26, numRuns: 40 });
});

test.each([
  ['sentences', 'A short one. '],
  ['no full stop', 'word '],
  ['no space', '字'],
])('a long reply with %s takes few calls, and each text is read twice at most', async (_, unit) => {
  const [{ seen, guard }, text] = [waiting(), unit.repeat(10_000 / unit.length)];
  const { left } = await streamWith(guard, text, 4);
  expect(left.length).toBeGreaterThan(10);
  expect(seen.length).toBeLessThan(45);
  expect(seen.join('').length).toBeLessThanOrEqual(2 * text.length);
});

test('findAsync redacts in a stream, beside a guard that reads every chunk', async () => {
  const findAsync = async (text) =>
    [...text.matchAll(/our/g)].map(({ index }) => ({ rule: 'we', start: index, end: index + 3 }));
  const guard = { stages: { output: 'redact' }, scan() {}, findAsync };
  const config = { use: [guard], guards: { pii_detection: { stages: { output: 'redact' } } } };
  const text = `${REPLY} Write to mira@example.org. Our thanks.`;
  const { left } = await stream(config, text);
  expect(left.length).toBeGreaterThan(2);
  expect(left.join('')).toBe(
    (await createGuards({ preset: 'none', ...config }).inspect(text, { stage: 'output' })).text,
  );
});

test.each(['enforce', 'monitor'])('in %s mode a service never sees a secret of many lines', async (mode) => {
  const { seen, guard } = waiting(undefined, { cleanedOnly: true });
  const line = 'MIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcwggSjAgEAAoIBAQC7VJTUt9Us8cKj';
  const key = ['-----BEGIN', `PRIVATE KEY-----\n${line}\n${line}\n-----END PRIVATE KEY-----`].join(' ');
  await stream({ preset: 'recommended', mode, use: [guard] }, `Here it is.\n${key}\nAnything else? Good day.`);
  expect(seen.join()).toContain('Good day');
  expect(seen.join()).not.toContain('MIIE');
});

test('a guard that monitors reports a passage once', async () => {
  const events = [];
  const { guard } = waiting('store', { stages: { output: 'monitor' } });
  const filter = createGuards({ preset: 'none', use: [guard] }).filter({ emit: (name) => events.push(name) });
  let text = '';
  for await (const piece of ReadableStream.from([...REPLY]).pipeThrough(filter)) text += piece;
  expect([text, events]).toEqual([REPLY, ['guard.monitored']]);
});

test.each([
  ['pending', { findAsync: async () => [], pending: () => 0 }],
  ['oncePerRequest', { oncePerRequest: true }],
])('with %s a guard still has the whole reply at once', async (_, traits) => {
  const { seen, guard } = waiting(undefined, traits);
  expect([(await streamWith(guard, REPLY)).left, seen]).toEqual([[REPLY], [REPLY]]);
});
