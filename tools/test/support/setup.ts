import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, vi } from 'vitest';

fc.configureGlobal({ seed: 20261225, numRuns: 300 });

// By default these give up after one second, which a busy machine can take.
const { waitFor, waitUntil } = vi;
vi.waitFor = (check, options = { timeout: 120_000 }) => waitFor(check, options);
vi.waitUntil = (check, options = { timeout: 120_000 }) => waitUntil(check, options);

// Nx sets this for its tasks. A child process that inherited it would colour the output that tests compare.
delete process.env.FORCE_COLOR;

// The commands keep a secret and read a configuration in the user's folders, which no test may touch.
const home = mkdtempSync(join(tmpdir(), 'phpclaw-home-'));
Object.assign(process.env, { XDG_STATE_HOME: join(home, 'state'), XDG_CONFIG_HOME: join(home, 'config') });
delete process.env.PHPCLAW_SECRET;
afterAll(() => rmSync(home, { recursive: true, force: true }));
