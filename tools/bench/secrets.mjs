// Planted secrets that are hidden, and real files that are altered, beside secretlint:
// node tools/bench/secrets.mjs NODE_MODULES [PEERS]
import { generateKeyPairSync } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { extname, join } from 'node:path';
import { SecretsGuard } from 'phpclaw';
import { importPeer, percent } from './corpus.mjs';

const [modules, peers] = process.argv.slice(2);
if (!modules)
  throw new Error('Give a node_modules folder, and optionally the folder in which secretlint is installed.');

const guard = new SecretsGuard();
const finders = { phpclaw: (text) => guard.find(text) };
if (peers) {
  const { lintSource } = await importPeer(peers, '@secretlint/core');
  const { creator } = await importPeer(peers, '@secretlint/secretlint-rule-preset-recommend');
  const config = { rules: [{ id: '@secretlint/secretlint-rule-preset-recommend', rule: creator }] };
  finders.secretlint = async (content, filePath = 'output.txt') => {
    const source = { content, filePath, ext: extname(filePath), contentType: 'text' };
    const { messages } = await lintSource({ source, options: { config, noPhysicFilePath: true } });
    return messages.map(({ range: [start, end] }) => ({ start, end }));
  };
}

let seed = Number(process.env.SEED ?? 2026);
const draw = (alphabet) => (length) =>
  Array.from({ length }, () => alphabet[(seed = (seed * 48271) % 2147483647) % alphabet.length]).join('');
const ALPHANUMERIC = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';
const [any, hex, digits] = [ALPHANUMERIC, '0123456789abcdef', '123456789'].map(draw);
const withSigns = draw(`${ALPHANUMERIC}!#$%&()*+,-.:;=?@^_~`);

const tokens = () => [
  `ghp_${any(36)}`,
  `github_pat_${any(22)}_${any(59)}`,
  `glpat-${any(20)}`,
  `npm_${any(36)}`,
  `xoxb-${digits(12)}-${digits(13)}-${any(24)}`,
  `sk-proj-${any(74)}T3BlbkFJ${any(74)}`,
  `sk-ant-api03-${any(93)}AA`,
  `SG.${any(22)}.${any(43)}`,
  `shpat_${hex(32)}`,
  `lin_api_${any(40)}`,
  `hf_${any(34).replace(/\d/g, 'q')}`,
  `hvs.${any(95)}`,
  `AIza${any(35)}`,
  `sk_live_${any(24)}`,
];
const AROUND_TOKEN = ['Try @@ for now.', 'export CI_LOGIN=@@\n', '{"value": "@@"}', "client = Client('@@')"];
const AROUND_PASSWORD = [
  'DB_PASSWORD=@@\nDB_PORT=5432',
  'database:\n  password: @@\n',
  '{"user": "ops", "password": "@@"}',
  '<server><password>@@</password></server>',
  '- name: DB_PASSWORD\n  value: "@@"',
  'const password: string = "@@";',
  "mysql -h db1 -u ops -p'@@' shop",
  "curl -u 'ops:@@' https://api.lamps.test",
  'machine git.lamps.test login ops password @@\n',
  'postgres://ops:@@@db.lamps.test:5432/shop',
];
const KEY_LINES = [
  (line) => line,
  (line, index) => `${String(index + 1).padStart(6)}\t${line}`,
  (line) => `-${line}`,
  (line) => `// ${line}`,
  (line) => `2026-03-09T10:15:02Z INFO ${line}`,
  (line) => `  "${line}\\n" +`,
];
const ENCODINGS = [(text) => JSON.stringify(text).slice(1, -1), encodeURIComponent];

/** A text, and the parts of it that must be hidden. */
const plant = (template, value) => ({ text: template.replace('@@', () => value), parts: [value] });
const times = (count, make) => Array.from({ length: count }, make).flat();

function plantKeys(_, round) {
  const [type, options] = round % 2 ? ['rsa', { modulusLength: 2048 }] : ['ec', { namedCurve: 'P-256' }];
  const lines = generateKeyPairSync(type, options)
    .privateKey.export({ type: 'pkcs8', format: 'pem' })
    .trim()
    .split('\n');
  return KEY_LINES.map((prefix) => ({ text: lines.map(prefix).join('\n'), parts: lines.slice(1, -1) }));
}

const plantTokens = () => tokens().flatMap((token) => AROUND_TOKEN.map((template) => plant(template, token)));
const plantPasswords = (make) => () => AROUND_PASSWORD.map((template) => plant(template, make(16)));
const PLANTED = {
  "Vendors' tokens": times(10, plantTokens),
  'Tokens, coloured or escaped': times(5, () =>
    tokens().flatMap((token) => [
      plant('\x1b[36mlogin\x1b[0m \x1b[32m@@\x1b[0m', token),
      ...ENCODINGS.map((encode) => ({ text: encode(`login:\n${token}\n`), parts: [token] })),
    ]),
  ),
  'Passwords of letters and digits': times(50, plantPasswords(any)),
  'Passwords with punctuation': times(50, plantPasswords(withSigns)),
  'Private keys': times(10, plantKeys),
  'Kubernetes Secrets': times(50, () => plant('apiVersion: v1\ndata:\n  login: @@\nkind: Secret\n', btoa(any(18)))),
};

const TEXT_FILE = /\.(?:[cm]?[jt]sx?|json|md|ya?ml)$/;
const LARGEST_FILE = 1_000_000;
const files = readdirSync(modules, { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isFile() && TEXT_FILE.test(entry.name))
  .map(({ parentPath, name }) => join(parentPath, name))
  .filter((file) => statSync(file).size <= LARGEST_FILE);

const table = {};
for (const [name, find] of Object.entries(finders)) {
  const put = (row, value) => ((table[row] ??= {})[name] = value);
  for (const [kind, rows] of Object.entries(PLANTED)) {
    let [noticed, hidden] = [0, 0];
    for (const { text, parts } of rows) {
      const found = await find(text);
      const isCovered = (part) =>
        found.some(({ start, end }) => start <= text.indexOf(part) && end >= text.indexOf(part) + part.length);
      if (found.length > 0) noticed++;
      if (parts.every(isCovered)) hidden++;
    }
    put(
      `${kind} (${rows.length}): noticed / hidden whole`,
      `${percent(noticed, rows.length)} / ${percent(hidden, rows.length)}`,
    );
  }
  let [flagged, characters] = [0, 0];
  const before = process.cpuUsage();
  for (const file of files) {
    const text = readFileSync(file, 'utf8');
    characters += text.length;
    if ((await find(text, file)).length > 0) flagged++;
  }
  put(`Files with a finding (${files.length})`, `${flagged}, ${percent(flagged, files.length, 2)}`);
  put('Million characters a second of CPU', (characters / process.cpuUsage(before).user).toFixed(1));
}
console.table(table);
