import { execFile } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const INSTALL_FLAGS = { npm: ['--no-audit', '--no-fund'], pnpm: ['--no-frozen-lockfile'] };

export async function run(cwd: string, command: string, ...args: string[]) {
  // pnpm points NODE_PATH at the workspace's packages, which would hide a missing dependency.
  const env = { ...process.env, NODE_PATH: '' };
  try {
    return await promisify(execFile)(command, args, { cwd, env });
  } catch (error) {
    // pnpm explains its failures on standard output.
    error.message += error.stdout;
    throw error;
  }
}

export function writeFiles(directory: string, files: Record<string, unknown>) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(directory, path)), { recursive: true });
    writeFileSync(join(directory, path), typeof content === 'string' ? content : JSON.stringify(content));
  }
}

export async function commitAll(folder: string) {
  const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.org'];
  // Compressing the models would take longer than the tests.
  for (const args of [['init'], ['add', '.'], ['commit', '--quiet', '--no-gpg-sign', '-m', 'All']])
    await run(folder, 'git', ...author, '-c', 'core.compression=0', ...args);
}

/** Copies the repository's files as they stand, so that uncommitted work is tested too. */
export async function copyRepository(folder: string) {
  const { stdout } = await run(ROOT, 'git', 'ls-files', '--cached', '--others', '--exclude-standard');
  const files = stdout.trim().split('\n');
  for (const file of files.filter((file) => existsSync(join(ROOT, file)))) cpSync(join(ROOT, file), join(folder, file));
  return folder;
}

/** Packs the built workspace into a temporary folder, and installs applications there as a user would. */
export async function packWorkspace() {
  const directory = realpathSync(mkdtempSync(join(tmpdir(), 'phpclaw-install-')));
  const manifests = new Map();
  const remember = (folder: string) => {
    const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    manifests.set(manifest.name, manifest);
  };
  const tarball = (name: string) =>
    `file:${join(directory, `${name.replace('@', '').replace('/', '-')}-${manifests.get(name).version}.tgz`)}`;
  const tarballs = (names: Iterable<string>) => Object.fromEntries([...names].map((name) => [name, tarball(name)]));

  await run(ROOT, 'pnpm', '--filter', './packages/*', 'pack', '--pack-destination', directory);
  for (const folder of readdirSync(join(ROOT, 'packages'))) remember(join(ROOT, 'packages', folder));

  return {
    directory,

    /** Packs more packages, each given as its files by path. */
    async addPackages(...packages: Record<string, unknown>[]) {
      const folders = packages.map((files) => {
        const folder = mkdtempSync(join(directory, 'source-'));
        writeFiles(folder, files);
        remember(folder);
        return folder;
      });
      await run(directory, 'npm', 'pack', ...folders);
    },

    /** Resolves to the folder of a new application that declares just `names`. */
    async installApp(manager: 'npm' | 'pnpm', names: string[], files: Record<string, unknown> = {}) {
      const app = mkdtempSync(join(directory, `${manager}-`));
      // Nothing packed is on a registry, so what the packages need of each other is redirected too.
      const overrides = tarballs(manifests.keys());
      writeFiles(app, {
        'package.json': {
          name: 'app',
          private: true,
          type: 'module',
          dependencies: tarballs(names),
          ...(manager === 'npm' && { overrides }),
        },
        // Left to install peers itself, pnpm asks the registry in spite of the overrides.
        ...(manager === 'pnpm' && {
          'pnpm-workspace.yaml': {
            overrides,
            autoInstallPeers: false,
            dedupePeerDependents: false,
            updateNotifier: false,
          },
        }),
        ...files,
      });
      await run(app, manager, 'install', '--prefer-offline', '--ignore-scripts', ...INSTALL_FLAGS[manager]);
      return app;
    },

    remove: () => rmSync(directory, { recursive: true, force: true }),
  };
}
