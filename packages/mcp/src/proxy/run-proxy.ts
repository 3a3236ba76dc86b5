import type { Readable, Writable } from 'node:stream';
import { Gate, type Deliver } from '../gate.js';
import { errorResponse, PARSE_ERROR } from '../json-rpc.js';
import type { Settings } from '../options.js';
import { judgeLine, toLine, toOutcome, type Outcome } from './judge-line.js';
import { lines } from './lines.js';
import { log } from './log.js';
import type { Server } from './server-process.js';

type Side = { name: 'client' | 'server'; from: Readable; to: Writable };

const NOT_JSON = toLine(errorResponse(null, PARSE_ERROR, 'The line is not JSON. Send one message per line.'));

/** Resolves once the data has left, or cannot: the stream's own error listener deals with that. */
const write = (stream: Writable, data: Buffer | string): Promise<unknown> =>
  new Promise((resolve) => stream.write(data, resolve));

/** The error for whoever waits for a response that cannot be read, if its id can. */
function inPlaceOfResponse(line: Buffer): string | undefined {
  const [, id] =
    /^\s*\{(?:\s*"jsonrpc":\s*"2.0",)?\s*"id":\s*(\d{1,15}|"[\w-]{1,64}"),\s*"(?:result|error)"/.exec(
      line.toString('utf8', 0, 200),
    ) ?? [];
  return (
    id && toLine(errorResponse(JSON.parse(id), PARSE_ERROR, "The server's answer is not JSON, so it was withheld."))
  );
}

async function relay(sender: Side, receiver: Side, gate: Gate): Promise<void> {
  async function carryOut({ forward, reply }: Outcome): Promise<void> {
    if (reply) await write(sender.to, reply);
    if (forward) await write(receiver.to, forward);
  }
  const deliver: Deliver = (decision) => void carryOut(toOutcome(decision));
  for await (const line of lines(sender.from)) {
    const outcome = await judgeLine(line, gate, deliver);
    if (outcome.unreadable) log(`A line from the ${sender.name} is not JSON, so it was withheld.`);
    await carryOut(
      !outcome.unreadable
        ? outcome
        : sender.name === 'client'
          ? { reply: NOT_JSON }
          : { forward: inPlaceOfResponse(line) },
    );
  }
}

/** Stands between this process's stdio and a server until either ends. Gives the server's exit code. */
export async function runProxy(child: Server, settings: Settings): Promise<number> {
  const client: Side = { name: 'client', from: process.stdin, to: process.stdout };
  const server: Side = { name: 'server', from: child.stdout, to: child.stdin };
  const [fromClient, fromServer] = Gate.pair(settings, ({ message, cause }) =>
    // Only the error's kind, since a plugin's words may quote the text.
    log(cause instanceof Error ? `${message} (${cause.name})` : message),
  );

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
