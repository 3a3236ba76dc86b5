import { GuardChain } from '@phpclaw/core';
import { SecretsGuard } from '@phpclaw/guards-secrets';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RULES } from '../src/rules.js';

let seed = 7;
const draw = (alphabet) => (length) =>
  Array.from({ length }, () => alphabet[(seed = (seed * 48271) % 2147483647) % alphabet.length]).join('');
const any = draw('abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789');
const hex = draw('0123456789abcdef');
const digits = draw('123456789');
const guard = new SecretsGuard();
const values = (text, context?) => guard.find(text, context).map(({ start, end }) => text.slice(start, end));

// Rule: the fixed start, the random rest, and any text that must come before.
const TOKENS = {
  anthropic: ['sk-ant-api03-', any(95)],
  openai: ['sk-proj-', any(80)],
  openrouter: ['sk-or-v1-', hex(64)],
  groq: ['gsk_', any(52)],
  xai: ['xai-', any(80)],
  hugging_face: ['hf_', any(34)],
  aws: ['AKIA', any(16).toUpperCase()],
  google: ['AIza', any(35)],
  google_oauth: ['ya29.', any(90)],
  google_client: ['GOCSPX-', any(28)],
  azure: ['abc8Q~', any(34)],
  github: ['ghp_', any(36)],
  github_fine_grained: ['github_pat_', any(82)],
  gitlab: ['glpat-', any(20)],
  slack: ['xoxb-1', any(40)],
  slack_app: ['xapp-1-', any(40)],
  slack_webhook: [`T${digits(8)}/B${digits(8)}/`, any(24), 'hooks.slack.com/services/'],
  stripe: ['sk_live_', any(24)],
  stripe_webhook: ['whsec_', any(32)],
  npm: ['npm_', any(36)],
  pypi: ['pypi-AgE', any(90)],
  sendgrid: [`SG.${any(22)}.`, any(43)],
  twilio: ['SK', hex(32)],
  shopify: ['shpat_', hex(32)],
  digitalocean: ['dop_v1_', hex(64)],
  discord: [`M${any(23)}.${any(6)}.`, any(27)],
  discord_webhook: ['', any(68), `/api/webhooks/${digits(18)}/`],
  telegram: [`${digits(9)}:AA`, any(33)],
  jwt: [`eyJ${any(20)}.eyJ${any(40)}.`, any(43)],
};

test.each(RULES.map(([id]) => id))('%s has a hit and a near miss', (rule) => {
  const [prefix, rest, before = ''] = TOKENS[rule];
  for (const lead of ['Use ', '密钥是', 'line\\n']) {
    const start = lead.length + before.length;
    const end = start + prefix.length + rest.length;
    expect(guard.find(`${lead}${before}${prefix}${rest}请`)).toEqual([{ rule, start, end }]);
  }
  expect(values(before + prefix + rest.slice(0, 9))).toEqual([]);
});

const secret = any(32);
const open = `-----BEGIN RSA ${'PRIVATE'} KEY-----\n${any(64)}\n${any(64)}`;
const block = `${open}\n${any(6)}==\n-----END RSA PRIVATE KEY-----`;
const CASES = [
  ...[
    'DB_PASSWORD=@@\n',
    '{"apiKey": "@@"}',
    "{'aws_secret_access_key': '@@'}",
    '{\\"token\\":\\"@@\\"}',
    'X-Api-Key: @@',
    'Authorization: Bearer @@.',
    'Cookie: a=b; session=@@; c=d',
    'redis://:@@@db/0',
    '/run?key=@@&alt=json',
  ].map((template) => [template, secret]),
  ['Basic @@ sent', btoa('ann:pw')],
  ['Key:\n@@\nDone.', block],
  ['@@\nand so on', open],
  ['{"pem":"@@\\n"}', block.replaceAll('\n', '\\n')],
  ['Use @@ now', TOKENS.github.join('')],
].map(([template, value]) => [template, value, template.replace('@@', value)]);

const chain = new GuardChain().register(guard, 25, { stages: { output: 'redact' } });
async function expectSameAsWhole(chunks) {
  let streamed = '';
  for await (const chunk of ReadableStream.from(chunks).pipeThrough(chain.filter())) streamed += chunk;
  expect(streamed).toBe((await chain.inspect(chunks.join(''), { stage: 'output' })).text);
}

test.each(CASES)('finds exactly the value in %j, at every split', async (_, value, text) => {
  expect(values(text)).toEqual([value]);
  for (let at = 1; at < text.length; at++) await expectSameAsWhole([text.slice(0, at), text.slice(at)]);
});

test('any chunking gives the whole-text result', async () => {
  const parts = fc.array(fc.constantFrom(...CASES.map((row) => row[2]), ' plain words ', '\n', '你好'), {
    maxLength: 8,
  });
  const property = fc.asyncProperty(
    parts,
    fc.array(fc.integer({ min: 1, max: 30 }), { minLength: 1 }),
    (pieces, sizes) => {
      const text = pieces.join('');
      const chunks: string[] = [];
      for (let at = 0; at < text.length;) chunks.push(text.slice(at, (at += sizes[chunks.length % sizes.length])));
      return expectSameAsWhole(chunks);
    },
  );
  await fc.assert(property);
});

test.each([
  `commit ${hex(40)}`,
  'MAX_OUTPUT_TOKENS=2048',
  'password: ${DB_PASSWORD}',
  'api_key="your-api-key-goes-here"',
  'password: <EMAIL_1>',
  'password=[REDACTED]',
  'token = process.env.S3_ACCESS_TOKEN',
  `nextPageToken: ${secret}`,
  `apiKey: pk_live_${any(24)}`,
  `ghp_${'x'.repeat(36)}`,
  'postgres://user:password@db',
])('leaves ordinary text %# alone', (text) => expect(values(text)).toEqual([]));

test('reads the property name and the allow list', () => {
  expect(values(secret, { field: 'clientSecret' })).toEqual([secret]);
  expect(values(secret, { field: 'id' })).toEqual([]);
  expect(new SecretsGuard({ allow: [secret] }).find(`token=${secret}`)).toEqual([]);
});

test('holds only the last word of prose', () => {
  expect([guard.pending('Some plain wor'), guard.pending('你好世界')]).toEqual([11, 4]);
});
