import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { freePort } from './free-port.mjs';

/** Debian keeps the server's programs off the PATH. */
const DEBIAN = '/usr/lib/postgresql';

/** Read before a test can point TMPDIR at a folder that only its own user may enter. */
const TEMPORARY = tmpdir();

/** The folder of PostgreSQL's server programs, if they are installed. */
export function findPostgres() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin')) : [];
  return [...(process.env.PATH ?? '').split(delimiter), ...versions].find((bin) => existsSync(join(bin, 'initdb')));
}

/** Starts a new PostgreSQL on loopback, in a temporary folder. Its `url` lacks only a database's name. */
export async function startPostgres() {
  const [bin, port, folder] = [findPostgres(), await freePort(), mkdtempSync(join(TEMPORARY, 'phpclaw-postgres-'))];
  // PostgreSQL refuses to run as root.
  const nobody = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;
  if (nobody) chownSync(folder, nobody.uid, nobody.gid);
  const options = { ...nobody, cwd: folder, env: { ...process.env, LC_ALL: 'C' } };
  execFileSync(join(bin, 'initdb'), ['-D', folder, '-U', 'test', '-A', 'trust', '-E', 'UTF8', '--no-sync'], options);
  let server;

  async function start() {
    server = spawn(join(bin, 'postgres'), ['-D', folder, '-h', '127.0.0.1', '-p', port, '-k', ''], options);
    await new Promise((resolve, reject) => {
      server.stderr.on('data', (chunk) => String(chunk).includes('ready to accept connections') && resolve());
      server.on('exit', (code) => reject(new Error(`postgres ended with code ${code}.`)));
    });
  }

  /** Ends it without a checkpoint, so that the next start has to recover. */
  async function crash() {
    if (server.exitCode === null && server.kill('SIGQUIT')) await once(server, 'exit');
  }

  await start();
  const remove = () => crash().then(() => rmSync(folder, { recursive: true }));
  return { url: `postgres://test@127.0.0.1:${port}/`, pid: () => server.pid, start, crash, remove };
}
