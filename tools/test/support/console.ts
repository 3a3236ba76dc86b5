import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { onTestFinished } from 'vitest';

const CLI = join(import.meta.dirname, '../../../packages/console/dist/cli.js');

export const linesOf = (text) =>
  text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** A new folder for the built command to run in, on the embedded database unless a URL is given. */
export function installConsole(databaseUrl = '', variables = {}) {
  const cwd = mkdtempSync(join(tmpdir(), 'phpclaw-console-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const env = { ...process.env, DATABASE_URL: '', PHPCLAW_CONSOLE_DATABASE_URL: databaseUrl, ...variables };
  const options = { cwd, env, maxBuffer: Infinity };
  const run = async (...args) => (await promisify(execFile)(process.execPath, [CLI, ...args], options)).stdout.trim();

  /** `fileBlocks` limits the size of any file that the server writes, as a full disk would. */
  async function serve(flags = [], { port = 0, fileBlocks = undefined } = {}) {
    const command = [process.execPath, CLI, 'serve', '--port', String(port), ...flags];
    const [program, ...args] = fileBlocks
      ? ['sh', '-c', `ulimit -f ${fileBlocks}; exec "$@"`, 'sh', ...command]
      : command;
    const child = spawn(program, args, options);
    const ended = once(child, 'exit');
    const stop = async (signal = 'SIGTERM') => (child.kill(signal), (await ended)[0]);
    onTestFinished(() => stop('SIGKILL').then(() => {}));
    let log = '';
    child.stderr.on('data', (chunk) => (log += chunk));
    const [greeting] = await Promise.race([
      once(child.stdout, 'data'),
      ended.then(() => Promise.reject(new Error(log))),
    ]);
    const url = /http\S+/.exec(greeting)[0];
    return { url, port: Number(new URL(url).port), secret: /pcl_\w+/.exec(greeting)?.[0], stop, logged: () => log };
  }

  return { folder: cwd, run, serve, exported: async (...flags) => linesOf(await run('export', ...flags)) };
}

/** Calls the receiver as an application would: a GET without a body, else a POST. */
export async function call(url, key, body?) {
  const sending =
    body === undefined ? {} : { method: 'POST', body: typeof body === 'string' ? body : JSON.stringify(body) };
  const response = await fetch(url, { ...sending, headers: { Authorization: `Bearer ${key}` } });
  return { status: response.status, headers: response.headers, body: await response.json() };
}

/** Logs in, and gives a function that opens a path or posts a form to it. */
export async function logIn(url, secret) {
  const headers = { Origin: url };
  const visit = (path, form?, cookie = '') =>
    fetch(url + path, {
      headers: { ...headers, Cookie: `${headers.Cookie}; ${cookie}` },
      redirect: 'manual',
      ...(form && { method: 'POST', body: new URLSearchParams(form) }),
    });
  headers.Cookie = (await visit('/login', { secret })).headers.get('set-cookie').split(';')[0];
  return visit;
}

/** Gives the page that a browser would end on, with what a form's answer had to say. */
export const readerOf = (visit) => async (path, form?) => {
  const response = await visit(path, form);
  const [next, said] = [response.headers.get('location'), response.headers.get('set-cookie')?.split(';')[0]];
  return (next ? await visit(next, undefined, said) : response).text();
};

/** A running console with the key of one project, `shop`. */
export async function openConsole(databaseUrl = '', flags = []) {
  const installed = installConsole(databaseUrl);
  const server = await installed.serve(flags);
  const visit = await logIn(server.url, server.secret);
  const read = readerOf(visit);
  const [key] = /pck_\w{48}/.exec(await read('/keys', { name: 'shop' }));
  const send = (...events) => call(`${server.url}/v1/runs/batch`, key, { events });
  return { ...installed, ...server, key, visit, read, send };
}
