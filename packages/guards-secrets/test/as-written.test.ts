import { GuardChain } from '@phpclaw/core';
import { SecretsGuard } from '@phpclaw/guards-secrets';
import { expect, test } from 'vitest';

const chain = new GuardChain().register(new SecretsGuard(), 25, { stages: { output: 'redact' } });
const LONG = 'a few more words of description '.repeat(6);

// What must be found stands between « and ».
test.each([
  'A=${DB_PASSWORD:-«Vq7mRt20xZ»} B=${PASSWORD:=«Vq7mRt21xZ»} C=${DB_SENHA:-«Vq7mRt22xZ»}',
  'DB_PASSWORD="${PG-«Vq7mRt20xZ»}"',
  'password: ${A:-${B:-«Vq7mRt20xZ»}}',
  'DB_PASSWORD=${DB_PASSWORD:?set4Me1st} API_TOKEN=${API_TOKEN:-} X=${DB_PASSWORD:-${OTHER}}',
  'I changed my password from «Heron#2023» to «Heron#2024» today',
  'Ich komme mit dem Passwort «Reiher2024» nicht rein',
  'Не могу войти с паролем «Caplya77!»',
  'Loguję się hasłem «Czapla#77»',
  '密码«Abc@7781zz»不对',
  'user bo / pass «heron7781x»',
  'mdp: «Heron#77» merci',
  'The password v2.10 update, password 8-20 characters, password Manager2 and password argon2id',
  'My boarding pass Gate22b14 is lost, so pass option12x to it',
  'La clave es 2024',
  'args: ["mysqldump", "-u", "app", "-p«Vq7mRt20xZ»", "shop"]',
  "run(['redis-cli', '-a', '«Vq7mRt20xZ»'])",
  'command:\n  - mysqladmin\n  - ping\n  - -p«Vq7mRt20xZ»\n',
  '["mysql", "-p", "shop_2024"] ["ssh", "-p220022"] ["docker", "run", "-p", "8080:80"]',
  `variable "admin_password" {\n  description = "${LONG}"\n  default     = "«Vq7mRt20xZ»"\n}\n`,
  'variable "db_password" {\n  type = string\n}\nvariable "size" {\n  default = "Vq7mRt20xZ"\n}',
  'echo -n «Vq7mRt20xZ» | helm registry login reg.example -u ci --password-stdin',
  'echo "app:«Vq7mRt20xZ»" | sudo chpasswd',
  "printf '%s' '«Vq7mRt20xZ»' | sudo -S true",
  'chpasswd <<< "app:«Vq7mRt20xZ»"',
  'echo "$TOKEN" | docker login --password-stdin; echo "app:$PW" | chpasswd; echo Vq7mRt20xZ | wc',
  `DriverManager.getConnection("jdbc:mysql://db/shop?${'x=y&'.repeat(40)}", user,\n  "«Vq7mRt20xZ»");`,
  "smtp.login('bo', '«heron77!x»')",
  "new PDO($dsn, 'root', $password); link.connect(a, b, 'output2.left'); user.login('bo', 'password')",
])('hides what is marked in %j, whole and streamed', async (marked) => {
  const text = marked.replace(/[«»]/g, '');
  const expected = marked.replace(/«[^»]*»/g, '[REDACTED]');
  expect(chain.inspectSync(text, { stage: 'output' }).text).toBe(expected);
  for (const size of [1, 2, 7, 30]) {
    const chunks = `${LONG}\n${text}\n${LONG}`.match(new RegExp(`[^]{1,${size}}`, 'g'))!;
    let streamed = '';
    for await (const chunk of ReadableStream.from(chunks).pipeThrough(chain.filter())) streamed += chunk;
    expect(streamed).toBe(`${LONG}\n${expected}\n${LONG}`);
  }
});
