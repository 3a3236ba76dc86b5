import { createHash } from 'node:crypto';
import { deflateSync } from 'node:zlib';
import { createGuards } from 'phpclaw';
import { describe, expect, test } from 'vitest';

const random = (length) => createHash('shake256', { outputLength: length }).update(`${length}`).digest();
// Flat areas with a little detail, compressed as a screenshot's pixels are.
const picture = deflateSync(
  Buffer.concat(Array.from({ length: 300 }, (_, row) => [Buffer.alloc(20_000, row), random(row + 1)]).flat()),
);

const DATA = Object.entries({
  base64: random(300_000).toString('base64'),
  base64url: random(300_001).toString('base64url'),
  hex: random(50_000).toString('hex'),
  'wrapped lines in JSON': JSON.stringify({ data: random(100_000).toString('base64').replace(/.{76}/g, '$&\n') }),
  'a picture': `<img src="data:image/png;base64,${picture.toString('base64')}">`,
});

describe.each(['original', 'recommended', 'coding'] as const)('%s', (preset) => {
  const guards = createGuards({ preset, guards: { message_length: false } });

  test.each(DATA)('leaves %s as it is at every stage', (_, text) => {
    for (const stage of ['input', 'context', 'tool_arguments', 'tool_output', 'output'] as const) {
      const { allowed, findings } = guards.inspectSync(text, { stage });
      expect({ stage, allowed, findings }).toEqual({ stage, allowed: true, findings: [] });
    }
  });
});
