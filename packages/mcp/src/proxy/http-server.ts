import { PassThrough } from 'node:stream';
import type { JSONRPCMessage } from '@modelcontextprotocol/client';
import { errorResponse, fieldOf, INTERNAL_ERROR, keyOf } from '../json-rpc.js';
import { lines } from './lines.js';
import { log } from './log.js';
import type { Server } from './server-process.js';

/** How long open requests may take once the client has ended. */
const GRACE_MS = 2000;

function readHeaders(given: readonly string[]): Headers {
  try {
    return new Headers(given.map((header) => /^([^:]*):(.*)$/s.exec(header)!.slice(1) as [string, string]));
  } catch {
    throw new Error('A --header must be written as "Name: value".');
  }
}

/** A server on Streamable HTTP, behind the lines of one on stdio. */
export async function connectServer(url: string, givenHeaders: readonly string[]): Promise<Server> {
  if (!/^https?:/i.test(url) || !URL.canParse(url)) throw new Error('--url must be a whole http or https address.');
  const { StreamableHTTPClientTransport } = await import('@modelcontextprotocol/client');
  const headers = Object.fromEntries(readHeaders(givenHeaders));
  const transport = new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } });
  const [stdin, stdout] = [new PassThrough(), new PassThrough()];
  const open = new Map<string, unknown>();
  let onIdle = (): void => {};

  function hear(message: object): void {
    const key = keyOf(fieldOf(message, 'id'));
    if (!('method' in message)) {
      const version = open.get(key) === 'initialize' && fieldOf(fieldOf(message, 'result'), 'protocolVersion');
      if (typeof version === 'string') transport.setProtocolVersion(version);
      open.delete(key);
    }
    if (stdout.writable) stdout.write(`${JSON.stringify(message)}\n`);
    if (open.size === 0) onIdle();
  }

  function send(message: JSONRPCMessage): Promise<void> {
    const id = 'method' in message ? fieldOf(message, 'id') : undefined;
    if (id !== undefined) open.set(keyOf(id), fieldOf(message, 'method'));
    return transport.send(message).catch((error: unknown) => {
      // The error's own text may quote the server's reply, which no guard has read.
      const cause =
        fieldOf(fieldOf(error, 'data'), 'status') ?? fieldOf(fieldOf(error, 'cause'), 'code') ?? (error as Error).name;
      const reason = `The server at --url did not take the message (${JSON.stringify(cause)}).`;
      log(reason);
      if (id !== undefined) hear(errorResponse(id, INTERNAL_ERROR, reason));
    });
  }

  async function run(): Promise<number> {
    for await (const line of lines(stdin)) {
      if (!line.includes('{')) continue;
      const message = JSON.parse(new TextDecoder().decode(line)) as JSONRPCMessage;
      const sending = send(message);
      // What follows needs the session that this opens. Any other send may last until its answer comes.
      if (String(fieldOf(message, 'method')).includes('initialize')) await sending;
    }
    if (open.size > 0) await new Promise<void>((resolve) => setTimeout((onIdle = resolve), GRACE_MS));
    await Promise.race([
      transport.terminateSession().catch(() => {}),
      new Promise((resolve) => setTimeout(resolve, GRACE_MS)),
    ]);
    await transport.close();
    stdout.end();
    return 0;
  }

  transport.onmessage = hear;
  await transport.start();
  stdin.on('error', () => undefined);
  return { stdin, stdout, exitCode: run(), stop: () => void stdin.end() };
}
