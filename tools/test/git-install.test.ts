import { cpSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { packWorkspace, run } from './install-app.js';

const root = join(import.meta.dirname, '../..');
const workspace = await packWorkspace();
afterAll(() => workspace.remove());

test(
  'installed from git, the command, the import and a plugin with its own core all work',
  { timeout: 600_000 },
  async () => {
    await workspace.addPackages({
      'package.json': {
        name: 'no-shouting',
        version: '1.0.0',
        type: 'module',
        peerDependencies: { '@phpclaw/core': '*' },
        phpclaw: { guards: [{ class: 'ShoutGuard' }] },
      },
      'index.js': `import { GuardException } from '@phpclaw/core';
      export class ShoutGuard { scan(text) { if (text.includes('!!')) throw new GuardException('Too loud.'); } }`,
    });
    const app = await workspace.installApp('npm', ['no-shouting', '@phpclaw/core', '@phpclaw/normalize'], {
      'phpclaw.config.json': { preset: 'recommended', guards: { shout: true } },
      'main.js': `import { createGuards, GuardCatalogue, GuardException } from 'phpclaw';
      await GuardCatalogue.boot();
      const error = await createGuards({ preset: 'recommended', guards: { shout: true } }).scan('Hi!!').catch((thrown) => thrown);
      console.log(error instanceof GuardException, error.guardKey);`,
    });

    // A repository of the files as they stand, so that uncommitted work is tested too.
    const repository = mkdtempSync(`${app}-git-`);
    const { stdout } = await run(root, 'git', 'ls-files', '--cached', '--others', '--exclude-standard');
    for (const file of stdout.trim().split('\n')) cpSync(join(root, file), join(repository, file));
    const git = (...args) =>
      run(repository, 'git', '-c', 'user.name=test', '-c', 'user.email=test@example.org', ...args);
    for (const args of [['init'], ['add', '.'], ['commit', '--quiet', '--no-gpg-sign', '-m', 'All']])
      await git(...args);

    await run(app, 'npm', 'pkg', 'delete', 'overrides.phpclaw');
    await run(app, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', `git+file://${repository}`);
    expect((await run(app, process.execPath, 'main.js')).stdout).toBe('true shout\n');
    await expect(
      run(app, 'npx', '--no', 'phpclaw', 'scan', '--config', 'phpclaw.config.json', 'Hi!!'),
    ).rejects.toMatchObject({
      code: 1,
      stdout: expect.stringContaining('blocked by shout'),
    });
  },
);
