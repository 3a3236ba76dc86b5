import { createHash } from 'node:crypto';
import { createGuards, PiiDetectionGuard, SecretsGuard } from 'phpclaw';
import { describe, expect, test } from 'vitest';
import { readCases } from './cases/read.js';

const guards = createGuards({
  preset: 'none',
  guards: {
    pii_detection: { stages: { input: 'mask', output: 'redact' } },
    secrets: { stages: { input: 'redact', output: 'redact' } },
  },
});

const PREFIXES = { Google: 'AI' + 'za', Stripe: 'sk_' + 'live_', GitHub: 'gh' + 'p_' };

function secretShaped(shape) {
  const random = createHash('sha512').update(shape).digest('base64').replace(/\W/g, '');
  return (PREFIXES[shape.split(' ')[0]] ?? '') + random.slice(0, Number(/\d+/.exec(shape)[0]));
}

async function streamed(chunks, context?) {
  let text = '';
  for await (const chunk of ReadableStream.from(chunks).pipeThrough(guards.filter(context))) text += chunk;
  return text;
}

const rows = readCases('field')
  .filter(({ matches }) => matches)
  .map((row) => (row.shape ? JSON.parse(JSON.stringify(row).replaceAll('{{SECRET}}', secretShaped(row.shape))) : row));

describe.each(rows)('$id', ({ path, text, matches, json, chunks }) => {
  test('is found exactly', () => {
    const guard = path === 'pii' ? new PiiDetectionGuard() : new SecretsGuard();
    expect([...new Set(guard.find(text).map(({ start, end }) => text.slice(start, end)))]).toEqual(matches);
  });

  test('is redacted from a stream, however it is split', async () => {
    const redacted = matches.reduce((rest, match) => rest.replaceAll(match, '[REDACTED]'), text);
    const halves = text.split('').map((_, at) => [text.slice(0, at), text.slice(at)]);
    for (const split of [chunks ?? text.split(''), ...halves]) expect(await streamed(split)).toBe(redacted);
  });

  if (path !== 'pii') return;

  test('is masked and restored', async () => {
    const subject = json ? JSON.parse(text) : text;
    const { value, vault } = await guards.inspectValue(subject);
    for (const match of matches) expect(JSON.stringify(value)).not.toContain(match);
    expect(vault.restore(value)).toEqual(subject);
    if (Array.isArray(subject)) expect((await guards.inspectMessages(subject)).messages).toEqual(value);
    if (!json) expect(await streamed(value.split(''), { vault })).toBe(text);
  });
});
