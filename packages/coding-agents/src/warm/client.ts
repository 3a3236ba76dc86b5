import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import type { HookAnswer } from '../hook/answer-event.js';
import type { Address, Request } from './address.js';

/** After this the hook does the work itself, and still ends before the agent's timeout. */
const PATIENCE_MS = 10_000;

function exchange(socket: string, request: Request): Promise<string> {
  return new Promise((resolve) => {
    let answer = '';
    const connection = connect(socket).setEncoding('utf8');
    connection.setTimeout(PATIENCE_MS, () => connection.destroy());
    connection.on('data', (part: string) => (answer += part));
    connection.on('error', () => {}).on('close', () => resolve(answer));
    connection.end(JSON.stringify(request));
  });
}

/** Gives nothing unless the warm process gave a whole answer. */
export async function askWarmProcess(
  { folder, socket, identity }: Address,
  input: string,
): Promise<HookAnswer | undefined> {
  if (!existsSync(socket)) return undefined;
  const proof = `proof-${process.pid}-${Math.random().toString(36).slice(2)}`;
  try {
    writeFileSync(join(folder, proof), '');
    return JSON.parse(await exchange(socket, { identity, proof, input, cwd: process.cwd() })) as HookAnswer;
  } catch {
    rmSync(join(folder, proof), { force: true });
    return undefined;
  }
}

export async function startWarmProcess({ folder }: Address, command: readonly string[]): Promise<void> {
  const { spawn } = await import('node:child_process');
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const child = spawn(process.execPath, command, { cwd: '/', detached: true, stdio: 'ignore' });
  child.on('error', () => {}).unref();
}
