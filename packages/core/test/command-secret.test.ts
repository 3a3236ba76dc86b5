import { execFile } from 'node:child_process';
import { chmodSync, existsSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { commandSecret, stateFolder, userConfigFile } from '@phpclaw/core/node';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';

let home;
beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), 'phpclaw-secret-'));
  vi.stubEnv('HOME', home);
  vi.stubEnv('XDG_STATE_HOME', join(home, 'state'));
  vi.stubEnv('PHPCLAW_SECRET', '');
});
afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(home, { recursive: true });
});

test('the variable wins, and nothing is written', () => {
  vi.stubEnv('PHPCLAW_SECRET', 'from the environment');
  expect([commandSecret(), existsSync(stateFolder())]).toEqual([['from the environment'], false]);
});

test('processes that race get one secret, which only the user can read', async () => {
  const script = `import { commandSecret } from '@phpclaw/core/node'; process.stdout.write(commandSecret())`;
  const start = () =>
    promisify(execFile)(process.execPath, ['--input-type=module', '-e', script], { cwd: import.meta.dirname });
  const runs = await Promise.all(Array.from({ length: 6 }, start));
  expect([...new Set(runs.map(({ stdout }) => stdout))]).toEqual([commandSecret()]);
  expect(commandSecret()).toMatch(/^[\w-]{43}$/);
  expect(readdirSync(stateFolder())).toEqual(['secret']);
  expect([stateFolder(), join(stateFolder(), 'secret')].map((path) => statSync(path).mode & 0o777)).toEqual([
    0o700, 0o600,
  ]);
});

test.each([
  ['emptied', (file) => writeFileSync(file, ''), 'empty or cut short'],
  ['opened to others', (file) => chmodSync(file, 0o644), 'Other users can open'],
])('a secret that was %s is refused', (_, damage, message) => {
  commandSecret();
  damage(join(stateFolder(), 'secret'));
  expect(commandSecret).toThrow(message);
});

test.runIf(process.platform === 'linux')('a relative variable does not lead into the working directory', () => {
  vi.stubEnv('XDG_STATE_HOME', '.');
  vi.stubEnv('XDG_CONFIG_HOME', '.');
  expect([stateFolder(), userConfigFile()]).toEqual([
    join(home, '.local/state/phpclaw'),
    join(home, '.config/phpclaw/config.json'),
  ]);
});
