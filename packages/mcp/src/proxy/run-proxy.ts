import type { Readable, Writable } from 'node:stream';
import type { GuardChain } from '@phpclaw/core';
import { Gate } from '../gate.js';
import { readOptions } from '../options.js';
import { errorResponse, PARSE_ERROR } from '../json-rpc.js';
import { judgeLine, toLine } from './judge-line.js';
import { lines } from './lines.js';
import { startServer } from './server-process.js';

type Side = { name: 'client' | 'server'; from: Readable; to: Writable };

const NOT_JSON = toLine(errorResponse(null, PARSE_ERROR, 'The line is not JSON. Send one message per line.'));

export const log = (text: string): void => console.error(`phpclaw-mcp: ${text.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, ' ')}`);

/** Resolves once the data has left, or cannot: the stream's own error listener deals with that. */
const write = (stream: Writable, data: Buffer | string): Promise<unknown> =>
  new Promise((resolve) => stream.write(data, resolve));

async function relay(sender: Side, receiver: Side, gate: Gate): Promise<void> {
  for await (const line of lines(sender.from)) {
    const { forward, reply, unreadable } = await judgeLine(line, gate);
    if (unreadable) log(`A line from the ${sender.name} is not JSON, so it was withheld.`);
    const answer = unreadable && sender.name === 'client' ? NOT_JSON : reply;
    if (answer) await write(sender.to, answer);
    if (forward) await write(receiver.to, forward);
  }
}

/** Stands between this process's stdio and a server until either ends. Gives the server's exit code. */
export async function runProxy(command: [string, ...string[]], guards: GuardChain): Promise<number> {
  const child = await startServer(command);
  const client: Side = { name: 'client', from: process.stdin, to: process.stdout };
  const server: Side = { name: 'server', from: child.stdout, to: child.stdin };
  const [fromClient, fromServer] = Gate.pair(readOptions({ guards }), ({ message }) => log(message));

  let failure: Error | undefined;
  const run = async (sender: Side, receiver: Side, gate: Gate): Promise<void> => {
    await relay(sender, receiver, gate).catch((error: unknown) => (failure ??= error as Error));
    child.stop();
  };
  process.stdout.on('error', () => child.stop());
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => child.stop(true));

  void run(client, server, fromClient);
  const delivered = run(server, client, fromServer);
  const exitCode = await child.exitCode;
  // Whatever the server started may still hold its output open.
  child.stop(true);
  await delivered;
  await write(process.stdout, '');
  if (failure) throw failure;
  return exitCode;
}
