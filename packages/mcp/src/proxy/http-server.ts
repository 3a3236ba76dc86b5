import { PassThrough } from 'node:stream';
import { setTimeout } from 'node:timers/promises';
import { errorResponse, fieldOf, INTERNAL_ERROR, isModern, isRecord, keyOf, type Message } from '../json-rpc.js';
import { HttpClient } from './http-client.js';
import { answerIn, NoAnswerError, statusOf } from './http-requests.js';
import { lines } from './lines.js';
import { log } from './log.js';
import type { Server } from './server-process.js';

/** How long open requests may take once the client has ended. */
const GRACE_MS = 2000;

type OpenRequest = { params: unknown; stream: AbortController; done: Promise<void> };

function readHeaders(given: readonly string[]): Headers {
  try {
    return new Headers(given.map((header) => /^([^:]*):(.*)$/s.exec(header)!.slice(1) as [string, string]));
  } catch {
    throw new Error('A --header must be written as "Name: value".');
  }
}

/** The error's own text may quote the server's reply, which no guard has read. */
function explain(error: unknown): string {
  if (error instanceof NoAnswerError)
    return 'The server at --url broke off before it answered. The request may or may not have been carried out.';
  const cause = statusOf(error) ?? fieldOf(fieldOf(error, 'cause'), 'code') ?? (error as Error).name;
  return `The server at --url gave no answer (${JSON.stringify(cause)}).`;
}

/** A server on Streamable HTTP, behind the lines of one on stdio. */
export async function connectServer(url: string, givenHeaders: readonly string[]): Promise<Server> {
  if (!/^https?:/i.test(url) || !URL.canParse(url)) throw new Error('--url must be a whole http or https address.');
  const { StreamableHTTPClientTransport } = await import('@modelcontextprotocol/client');
  const headers = Object.fromEntries(readHeaders(givenHeaders));
  const transport = new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } });
  const [stdin, stdout] = [new PassThrough(), new PassThrough()];
  const tell = (message: Message): void => void (stdout.writable && stdout.write(`${JSON.stringify(message)}\n`));
  const client = new HttpClient(transport, tell);
  const open = new Map<string, OpenRequest>();

  const post = (message: Message): Promise<void> => client.post(message).catch((error: unknown) => log(explain(error)));

  function request(message: Message): Promise<void> {
    const { id, params } = message;
    const stream = new AbortController();
    const fail = (error: unknown): void => {
      if (stream.signal.aborted) return;
      log(explain(error));
      tell(answerIn(error, id) ?? errorResponse(id, INTERNAL_ERROR, explain(error)));
    };
    const done = client
      .request(message, stream.signal)
      .then(tell, fail)
      .finally(() => open.delete(keyOf(id)));
    open.set(keyOf(id), { params, stream, done });
    return done;
  }

  /** From protocol 2026, closing a request's stream is what cancels it. */
  async function cancel(notification: Message): Promise<void> {
    const cancelled = open.get(keyOf(fieldOf(notification.params, 'requestId')));
    if (!cancelled) return;
    if (!isModern(cancelled.params)) await post(notification);
    cancelled.stream.abort();
  }

  function send(message: Message): Promise<void> {
    if (message.method === 'notifications/cancelled') return cancel(message);
    return 'method' in message && 'id' in message ? request(message) : post(message);
  }

  let onStop = (): void => {};
  const stopped = new Promise<void>((resolve) => (onStop = resolve));

  async function run(): Promise<number> {
    const ended = stopped.then(() => setTimeout(GRACE_MS));
    for await (const line of lines(stdin)) {
      if (!line.includes('{')) continue;
      const batch = [JSON.parse(new TextDecoder().decode(line)) as unknown].flat();
      for (const message of batch.filter(isRecord)) {
        const sending = send(message);
        // What follows needs the session that this opens.
        if (String(message.method).includes('initialize')) await Promise.race([sending, ended]);
      }
    }
    await Promise.race([Promise.all(Array.from(open.values(), ({ done }) => done)), ended]);
    await Promise.race([transport.terminateSession().catch(() => {}), setTimeout(GRACE_MS)]);
    await transport.close();
    stdout.end();
    return 0;
  }

  await transport.start();
  stdin.on('error', () => undefined);
  return {
    stdin,
    stdout,
    exitCode: run(),
    stop() {
      stdin.end();
      onStop();
    },
  };
}
