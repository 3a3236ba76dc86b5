// The application that packages are added to, and its package manager.
import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { CommandError, run } from '../run.mjs';
import { readManifest, ROOT } from '../workspace.mjs';

const MANAGER_BY_FILE = {
  'pnpm-lock.yaml': 'pnpm',
  'package-lock.json': 'npm',
  'pnpm-workspace.yaml': 'pnpm',
  'yarn.lock': 'yarn',
  'bun.lock': 'bun',
  'bun.lockb': 'bun',
};

function manifestIn(folder) {
  try {
    return existsSync(join(folder, 'package.json')) ? readManifest(folder) : undefined;
  } catch {
    throw new CommandError(`${join(folder, 'package.json')} is not valid JSON. Mend it, and run this again.`);
  }
}

function managerIn(folder) {
  const lockfile = Object.keys(MANAGER_BY_FILE).find((file) => existsSync(join(folder, file)));
  return manifestIn(folder)?.packageManager?.split('@')[0] ?? MANAGER_BY_FILE[lockfile];
}

/** In a monorepo, the lockfile and the settings are at its root. */
function workspaceAround(folder) {
  for (let above = folder; above !== dirname(above); above = dirname(above)) {
    if (existsSync(join(above, 'pnpm-workspace.yaml')) || manifestIn(above)?.workspaces) return above;
  }
  return folder;
}

export function findApplication(folder) {
  const manifest = manifestIn(folder);
  if (!manifest)
    throw new CommandError(
      'There is no package.json here. Run this in your application, or start one with "npm init -y" or "pnpm init".',
    );

  const root = existsSync(join(folder, 'package-lock.json')) ? folder : workspaceAround(folder);
  if (root === resolve(ROOT))
    throw new CommandError("This folder is in phpClaw's clone. Run the command in your application, outside it.");

  const manager = managerIn(root) ?? 'npm';
  if (!['npm', 'pnpm'].includes(manager))
    throw new CommandError(`This application uses ${manager}, and the command works with npm and pnpm.`);

  const dependencies = Object.keys({ ...manifest.dependencies, ...manifest.devDependencies });
  return { folder, root, manager, dependencies };
}

export function install({ folder, manager }, specifiers) {
  const command = manager === 'pnpm' ? ['add', '--ignore-workspace-root-check'] : ['install'];
  run(folder, manager, [...command, ...specifiers]);
}
