import { once } from 'node:events';
import { rmSync, statSync, unlinkSync } from 'node:fs';
import { createServer, type Socket } from 'node:net';
import { basename, join } from 'node:path';
import type { HookAnswer } from '../hook/answer-event.js';
import type { Address, Request } from './address.js';

const IDLE_MS = 600_000;
const CHECK_MS = 1000;

/** Answers hooks until none has come for a while, or its socket has been removed or taken over. */
export async function serve(
  { folder, socket, identity }: Address,
  answer: (request: Request) => Promise<HookAnswer>,
): Promise<void> {
  let askedAt = Date.now();
  async function reply(connection: Socket): Promise<void> {
    let json = '';
    await once(
      connection.setEncoding('utf8').on('data', (part: string) => (json += part)),
      'end',
    );
    const request = JSON.parse(json) as Request;
    if (request.identity !== identity || !basename(request.proof).startsWith('proof-')) return void connection.end();
    unlinkSync(join(folder, basename(request.proof)));
    askedAt = Date.now();
    connection.end(JSON.stringify(await answer(request)));
  }

  const server = createServer({ allowHalfOpen: true }, (connection) => {
    connection.on('error', () => {});
    reply(connection).catch(() => connection.destroy());
  });
  rmSync(socket, { force: true });
  await once(server.listen(socket), 'listening');
  const { ino } = statSync(socket);
  const isMine = (): boolean => statSync(socket, { throwIfNoEntry: false })?.ino === ino;
  while (isMine() && Date.now() - askedAt < IDLE_MS) await new Promise((resolve) => setTimeout(resolve, CHECK_MS));
  if (isMine()) rmSync(socket);
}
