// `npx git+URL add …`. What npm installs from git holds `phpclaw` alone, so the same commit is fetched whole.
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CommandError, run, spawnProgram } from '../run.mjs';

/** npm notes in the `node_modules` around us where each package came from. */
function origin() {
  const notes = new URL('../../../.package-lock.json', import.meta.url);
  const { packages = {} } = existsSync(notes) ? JSON.parse(readFileSync(notes, 'utf8')) : {};
  const [, url, commit] = /^(?:git\+)?(.+)#([\da-f]{40,})$/.exec(packages['node_modules/phpclaw']?.resolved) ?? [];
  if (!url) throw new CommandError('It is not known where this copy came from. Run "npx git+URL add …".');
  return { url, commit };
}

function fetchCommit(clone, { url, commit }) {
  // For the well-known hosts npm notes an SSH address, even where it was given HTTPS and the user has no key.
  const https = url.replace(/^ssh:\/\/git@(?=(?:github\.com|gitlab\.com|bitbucket\.org)\/)/, 'https://');
  const fetchFrom = (address) => ['fetch', '--quiet', '--depth=1', '--', address, commit];
  const withoutPrompt = { cwd: clone, env: { ...process.env, GIT_TERMINAL_PROMPT: '0' } };

  run(clone, 'git', ['init', '--quiet']);
  if (https === url || spawnProgram('git', fetchFrom(https), withoutPrompt).status !== 0)
    run(clone, 'git', fetchFrom(url));
  run(clone, 'git', ['checkout', '--quiet', commit]);
}

export function addFromGit(names) {
  const clone = mkdtempSync(join(tmpdir(), 'phpclaw-clone-'));
  try {
    fetchCommit(clone, origin());
    const { status } = spawnProgram(process.execPath, [join(clone, 'tools/add.mjs'), ...names], { stdio: 'inherit' });
    process.exitCode = status ?? 2;
  } finally {
    rmSync(clone, { recursive: true, force: true });
  }
}
