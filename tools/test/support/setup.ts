import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll } from 'vitest';

fc.configureGlobal({ seed: 20261225, numRuns: 300 });

// Nx sets this for its tasks. A child process that inherited it would colour the output that tests compare.
delete process.env.FORCE_COLOR;

// The commands read the user's configuration and keep a secret in the user's state folder. Tests get empty ones.
const home = mkdtempSync(join(tmpdir(), 'phpclaw-home-'));
process.env.XDG_CONFIG_HOME = join(home, 'config');
process.env.XDG_STATE_HOME = join(home, 'state');
afterAll(() => rmSync(home, { recursive: true, force: true }));
