#!/usr/bin/env node
// The `phpclaw` command of an install from git, which also has `add`.
if (process.argv[2] === 'add') {
  const [{ runScript }, { addFromGit }] = await Promise.all([import('./run.mjs'), import('./add/from-git.mjs')]);
  await runScript(([, ...names]) => addFromGit(names));
} else {
  await import('../dist/cli.js');
}
