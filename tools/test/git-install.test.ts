import { mkdtempSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { commitAll, copyRepository, packWorkspace, run } from './install-app.js';

const workspace = await packWorkspace();
afterAll(() => workspace.remove());

test('installed from git, the command, the import and a plugin with its own core all work', async () => {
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

  const repository = await copyRepository(mkdtempSync(`${app}-git-`));
  await commitAll(repository);

  await run(app, 'npm', 'pkg', 'delete', 'overrides.phpclaw');
  await run(app, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', `git+file://${repository}`);
  expect((await run(app, process.execPath, 'main.js')).stdout).toBe('true shout\n');
  await expect(
    run(app, 'npx', '--no', 'phpclaw', 'scan', '--config', 'phpclaw.config.json', 'Hi!!'),
  ).rejects.toMatchObject({
    code: 1,
    stdout: expect.stringContaining('blocked by shout'),
  });
});
