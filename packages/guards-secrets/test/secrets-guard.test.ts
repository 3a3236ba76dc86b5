import { GuardChain } from '@phpclaw/core';
import { SecretsGuard } from '@phpclaw/guards-secrets';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { any, hex } from './random.js';

const guard = new SecretsGuard();
const values = (text, context?) => guard.find(text, context).map(({ start, end }) => text.slice(start, end));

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
  ['$ tail -n 4 key.pem\n@@\n', block.slice(block.indexOf('\n') + 1)],
  ['\nDB_PASSWORD=@@\n', 'correcthorsebattery'],
  ['\nJWT_SECRET=@@\n', 'Xk29fLq8vTz4'],
  ['Use @@ now', `ghp_${any(36)}`],
  ...[
    '<password>@@</password>',
    '<Password><![CDATA[@@]]></Password>',
    '<add key="Mail:ApiKey" value="@@" />',
    '<string name="api_key">@@</string>',
    '<key>Token</key>\n  <string>@@</string>',
    '- name: DB_PASSWORD\n  value: @@\n',
    '{"Name": "/shop/db_password", "Type": "SecureString", "Value": "@@"}',
    "define('AUTH_KEY', '@@');",
    'ds.setPassword("@@");',
    'const API_KEY: &\'static str = "@@";',
    'val token: String = "@@"',
    'var apiKey string = "@@"',
    '#define API_KEY "@@"',
    'STRIPE_KEY=@@',
    'password = """@@"""',
    '**Password:** @@',
    'token: @@ mode = "fast"',
    "process.env.API_KEY || '@@'",
    'API_KEY_PROD=@@',
    'password: >-\n  @@\nport: 1',
    'Server=db;Password=@@;User Id=sa',
    'machine git.lamps.test\n  login ops\n  password @@\n',
    'ENV API_TOKEN @@',
    'login --password @@ --user ops',
    'curl -s -u "ops:@@" https://lamps.test',
    'mysql -h db \\\n  -u ops -p@@ shop',
    "sshpass -p '@@' ssh db",
    'redis-cli -a @@ ping',
    "CREATE USER ops IDENTIFIED BY '@@';",
    'ops:@@@tcp(db:3306)/shop',
    'next=%2Fin%3Ftoken%3D@@%26page%3D2',
    '{&quot;secret&quot;:&quot;@@&quot;}',
    '<a href="/in?token=@@&amp;p=2">',
    `${'\\u001b[38;2;100;100;100m'.repeat(2)}password${'\\u001b[38;2;100;100;100m '.repeat(6)}= @@ ok`,
  ].map((template) => [template, secret]),
  ['password: @@', 'Welcome2Lamps'],
  ...[
    'The password for the shop is @@, I think.',
    'Mein Passwort lautet @@ und geht nicht.',
    'Mi contraseña es \u201C@@\u201D.',
    'Le mot de passe du compte est @@.',
    'Мой пароль \u2014 @@',
    'パスワードは@@です',
    '비밀번호는 @@입니다',
    'Wachtwoord:\n@@\nGroet',
    'Password: @@\n',
    '["--db-password", "@@"]',
    'HTTPBasicAuth(user, "@@")',
    "getByLabel('Password').fill('@@')",
    'db.lamps.test:5432:shop:app:@@\n',
    '*:*:*:app:@@',
  ].map((template) => [template, 'otter77']),
  ['The access token is @@.', secret],
  ['DEVOPS_PAT=@@\n', secret],
  ['\nSESSION_SECRET="@@"\n', 'plum kettle north sail'],
  ['{"passphrase": "@@"}', 'plum kettle north sail'],
  ['\nDB_PASS=@@\n', '70418836'],
  ['amqp://app:@@@mq/jobs', 'a%2Fb%20c%40d9'],
  ['DB_PASSWORD="@@" ./run', 'plum kettle north sail'],
  ['DB_PASSWORD=@@\nPORT=1', '(k4;Zr<1&y#T)'],
  ['password: @@ # rotated', 'Xk9&q7,Rt\u00a75Z'],
  ['{"password":"@@","user":"ops"}', 'Kp4w\\"Zr 81\\\\'],
  ['{"body":"{\\"password\\":\\"@@\\"}"}', 'Kp4w\\\\\\"Zr81'],
  ['/in?password=@@&u=1', 'Kp4w%26Zr81'],
  ['mysql://ops:@@@db:3306/shop?by=ann@lamps.test', 'Kp4w#Z/r8@1Tn'],
  ['url: @@ ok', btoa('postgres://ops:Vq7tLm2xRw9k@db/shop')],
  ['Key:\n@@\n\nDone.', btoa(block).replace(/.{76}/g, '$&\n')],
  [
    `kind: Secret\nmetadata:\n  name: shop\n  labels:\n${'    team: lamps\n'.repeat(12)}data:\n  ca.crt: ${any(40)}\n  pin: @@\n`,
    btoa('4711'),
  ],
  ['apiVersion: v1\ndata:\n  pin: @@\nkind: Secret\n', btoa('4711')],
  ['{"apiVersion": "v1", "data": {"pin": "@@"}, "kind": "Secret"}', btoa('4711')],
  ...['\n    12\t', '\n-', '\n# ', '\n2026-03-09T10:15:02Z INFO [keys] ', '\\n" +\n  "', '", "', ' '].map((joint) => [
    `Key${joint}@@${joint}next`,
    block.replaceAll('\n', joint),
  ]),
].map(([template, value]) => [template, value, template.replace('@@', () => value)]);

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
  const parts = fc.array(
    fc.constantFrom(...CASES.map((row) => row[2]), ' plain words ', '\n', '你好', '"', '\u200b', '\x1b[0m'),
    {
      maxLength: 8,
    },
  );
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
  'The password is SHA-256 hashed, and the password is 12-characters long.',
  'My password reset ticket is AB-20931.',
  'Send the password to ann2@lamps.test.',
  'Das Passwort ist abgelaufen.',
  '{"password": "must contain one digit"}',
  'password: hashed2,',
  'privateKey: process.env.A2A_PRIVATE_KEY!,',
  'BARE_KEY=/^[a-z0-9-_]+$/i;function',
  '["--password", "--port2024"]',
  '2001:5432:abcd:ef01:2345:6789:1:2',
  'POSTGRES_PASSWORD=postgres\nDB_PASSWORD=yourpasswordhere',
  'password: ${DB_PASSWORD}',
  'api_key="your-api-key-goes-here"',
  'password: <EMAIL_1>',
  'password=[REDACTED]',
  'token = process.env.S3_ACCESS_TOKEN',
  `nextPageToken: ${secret}`,
  `apiKey: pk_live_${any(24)}`,
  `ghp_${'x'.repeat(36)}`,
  'postgres://user:password@db',
  'http://localhost:5173/@vite/client',
  'config.PrivateKey = testEd25519PrivateKey',
  'function sign(secret: Uint8ArrayLike, password: Argon2Hash) {',
  'e.password=t.x1||"",e.token=n(Ab3,r),e.secret=o2[Kq]',
  '"generate-password": "^1.7.1-beta.2"',
  '{"password": "Use 8 to 64 characters, e.g. from base64"}',
  '["password:", 12345678, true, "x"]',
  `CACHE_KEY=${secret} PublicKeyToken=${hex(16)}`,
  `token: eyJ${any(20)}.${Buffer.from('{"role":"anon","iat":1}').toString('base64url')}.${any(43)}`,
  'secret: arn:aws:secretsmanager:eu-west-1:123456789012:secret:shop-Ab12Cd',
  'docker run -p 5432:5432 -u 1001:1001 mysql && mkdir -p build2026/out1',
  'mysql -u ops -p shop2026 --password "$DB_PASSWORD"',
  '<password>${env.PASSWORD}</password>',
  `apiVersion: v1\ndata:\n  mode: ${btoa('fast')}\nkind: ConfigMap\n`,
  `kind: Secret\n---\nkind: ConfigMap\ndata:\n  mode: ${btoa('fast')}\n`,
  `const HEADER = '${block.split('\n')[0]}';\nreturn parseEncryptedPrivateKeyInfoFromDer(body);`,
])('leaves ordinary text %# alone', (text) => expect(values(text)).toEqual([]));

test('reads the property name and the allow list', () => {
  expect(values(secret, { field: 'clientSecret' })).toEqual([secret]);
  expect(values(secret, { field: 'id' })).toEqual([]);
  expect(new SecretsGuard({ allow: [secret] }).find(`token=${secret}`)).toEqual([]);
});

test('holds only the last word of prose', () => {
  expect([guard.pending('Some plain wor'), guard.pending('你好世界')]).toEqual([11, 4]);
});

test('hides the whole of any password in JSON, and leaves valid JSON', () => {
  const signs = fc.string({ unit: fc.constantFrom(...'!"#$%&\'()*+,-/:;<=>?@[\\]^_`{|}~\u00a7'), maxLength: 2 });
  const property = fc.property(signs, signs, fc.integer({ min: 1, max: 3 }), (middle, last, depth) => {
    const nest = (password) => {
      let text = JSON.stringify({ password, user: 'ops' });
      for (let level = 1; level < depth; level++) text = JSON.stringify({ body: text });
      return text;
    };
    expect(chain.inspectSync(nest(`Kp4wZ${middle}q81Tn${last}`), { stage: 'output' }).text).toBe(nest('[REDACTED]'));
  });
  fc.assert(property, { numRuns: 500 });
});

test('finds custom patterns, through escapes too, and holds a stream for them', () => {
  const custom = new SecretsGuard({ customPatterns: { shop: /shop:\d{6}/y, door: '/door (?<secret>\\d{4})/i' } });
  expect(custom.find('shop%3A123456, Door 4711')).toEqual([
    { rule: 'shop', start: 0, end: 13 },
    { rule: 'door', start: 20, end: 24 },
  ]);
  expect(custom.pending('the door ')).toBe(0);
});

test.each([[{ a: '(hunter2' }], [{ a: 5 }], [{ a: '' }], [/hunter2/]])(
  'refuses the patterns %o without repeating them',
  (customPatterns) => {
    const build = () => new SecretsGuard({ customPatterns } as never);
    expect(build).toThrow(/custom ?pattern/i);
    expect(build).not.toThrow(/hunter2/);
  },
);
