// Runs every `test` target, then prints one total for them all, whether or not they passed.
import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';

// A package that has been removed must not be counted. Nx restores the reports of cached targets.
rmSync('.vitest-reports', { recursive: true, force: true });

for (const command of [
  'nx run-many --target=test --output-style=static',
  'vitest run --merge-reports --reporter=dot --silent',
]) {
  if (spawnSync(command, { stdio: 'inherit', shell: true }).status !== 0) process.exitCode = 1;
}
