import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll } from 'vitest';

fc.configureGlobal({ seed: 20261225, numRuns: 300 });

// Nx sets this for its tasks. A child process that inherited it would colour the output that tests compare.
delete process.env.FORCE_COLOR;

// The commands keep a secret and read a configuration in the user's folders, which no test may touch.
const home = mkdtempSync(join(tmpdir(), 'phpclaw-home-'));
Object.assign(process.env, { XDG_STATE_HOME: join(home, 'state'), XDG_CONFIG_HOME: join(home, 'config') });
delete process.env.PHPCLAW_SECRET;
afterAll(() => rmSync(home, { recursive: true, force: true }));
