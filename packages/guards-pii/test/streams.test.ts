import { GuardChain } from '@phpclaw/core';
import { PiiDetectionGuard } from '@phpclaw/guards-pii';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { HITS, MISSES, unmarked } from './samples.js';

const NATIONAL = [
  '0331 / 123456',
  '8 (916) 123-45-67',
  '(11) 91234-5678',
  'the code 553201 came by SMS',
  'Ruf mich unter 0897654321 oder 0897654322 an',
  'festival pin 2019',
  'bo@lamps.de.Danke',
  'Message-ID: <a1@mx.example.org>',
  'Use 204817 to verify it',
  '739104 is your Lamps sign-in code',
];
const samples = [...Object.values(HITS).flat().map(unmarked), ...NATIONAL];
const PROSE = 'and then we waited for a long while, as one does, with nothing much to say about any of it';

describe.each([false, true])('with extended: %s', (extended) => {
  const chain = new GuardChain().register(new PiiDetectionGuard({ extended }), 30, { stages: { output: 'redact' } });

  async function expectSameAsWhole(whole, size) {
    let streamed = '';
    const chunks = whole.match(new RegExp(`[^]{1,${size}}`, 'g')) ?? [];
    for await (const chunk of ReadableStream.from(chunks).pipeThrough(chain.filter())) streamed += chunk;
    expect(streamed).toBe(chain.inspectSync(whole, { stage: 'output' }).text);
  }

  test('each sample streams a character at a time as it reads whole', async () => {
    for (const sample of [...samples, ...MISSES]) await expectSameAsWhole(`Well, so ${sample}, and no more`, 1);
  });

  test.each([
    ['phone', '7946 0958'],
    ['version', '81.2.3.4'],
    ['passport', '533380006'],
    ['order', '402-118-9921'],
    ['12/05/1979', 'is my DOB'],
  ])(
    '%j far from %j gives one result',
    async (first, second) => {
      for (const filler of [' ', '\u200B', '&nbsp;']) {
        for (const length of [18, 40, 110, 125, 252])
          await expectSameAsWhole(`${PROSE} ${first} ${filler.repeat(length)}${second} ${PROSE}`, 1);
      }
    },
    60_000,
  );

  test('any chunking of any mixture gives the whole-text result', () => {
    const piece = fc.constantFrom(...samples, ...MISSES, '4242 4242 4242 4242', '09/27 123', 'Tel.', '12', '谢谢');
    const gap = fc.constantFrom(' ', '\n', ', ', '. ', '', ' '.repeat(70), `. ${PROSE}. `);
    const text = fc.array(fc.tuple(piece, gap), { maxLength: 12 }).map((parts) => parts.flat().join(''));
    return fc.assert(fc.asyncProperty(text, fc.integer({ min: 1, max: 40 }), expectSameAsWhole), { numRuns: 100 });
  });
});
