import { ConfigError } from '@phpclaw/core';
import { discoverGuards } from '@phpclaw/core/node';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

/**
 * Checks that an application would discover a built package's guards and could construct them. Gives their keys.
 * @example await checkPackage('.')
 */
export async function checkPackage(folder: string): Promise<string[]> {
  const { name } = JSON.parse(new TextDecoder().decode(readFileSync(join(folder, 'package.json')))) as {
    name?: string;
  };
  if (!name || name.includes('..')) throw new Error('The package needs a valid "name" in its package.json.');

  // Discovery itself is the judge, run on an application that has only this package.
  const app = mkdtempSync(join(tmpdir(), 'phpclaw-check-'));
  try {
    const link = join(app, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(realpathSync(folder), link, 'junction');
    writeFileSync(join(app, 'package.json'), JSON.stringify({ dependencies: { [name]: '*' } }));
    const { guards, skipped } = await discoverGuards({ cwd: app });
    const entries = guards.filter(({ source }) => source.package === name).map(({ entry }) => entry);
    const faults = skipped.filter((skip) => skip.package === name).map(({ reason }) => reason);
    if (faults.length + entries.length === 0)
      faults.push('It declares no guard. Add "phpclaw": { "guards": [{ "class": "MyGuard" }] }.');
    if (faults.length > 0) throw new Error(`${name} would not be discovered:\n- ${faults.join('\n- ')}`);
    for (const entry of entries) {
      try {
        new entry.class();
      } catch (error) {
        // A guard that is on by default gets no options. One that is off may ask for them.
        if (entry.enabledByDefault || !(error instanceof ConfigError)) throw error;
      }
    }
    return entries.map(({ key }) => key);
  } finally {
    rmSync(app, { recursive: true });
  }
}
