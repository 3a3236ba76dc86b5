import { guardedFetch } from '@phpclaw/fetch';
import { recommended } from '../../../tools/test/support/conformance/scene.js';
import { WIRE } from '../../../tools/test/support/conformance/wire.js';

export const HELLO = [{ role: 'user', content: 'I am mira@example.org' }];

/** What that address is masked as in this process, for a call that names no caller. */
export const MASKED = (await recommended().exchange().admit('mira@example.org')).text;

export const REQUESTS = {
  chat: ['/chat/completions', { messages: HELLO }],
  responses: ['/responses', { input: HELLO }],
  messages: ['/messages', { messages: HELLO }],
};

export const SECRET = `ghp_${'d7Kq2mWp9Lr4'.repeat(3)}`;

/** A text that no reply may show as it stands, what it must become, and the same cut across both values. */
export const RAW = `To ${MASKED} with ${SECRET} now`;
export const CLEAN = 'To mira@example.org with [REDACTED] now';
export const PIECES = RAW.match(/.{1,7}/g);

export const sse = (events, newline = '\n') =>
  events
    .map((event) => (typeof event === 'string' ? `data: ${event}` : eventLines(event)))
    .map((lines) => `${lines}\n\n`.replaceAll('\n', newline))
    .join('');

const eventLines = (event) => `${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}`;

export const eventsOf = (api, turn) => WIRE[api].events({ id: 1, calls: [], ...turn });

export const wholeOf = (api, turn) => WIRE[api].whole({ id: 1, calls: [], ...turn });

/** The body that leaves `guardedFetch` when the vendor's is `reply`: a text, or a stream of bytes. */
export async function relay(api, reply, { stream = true, guards = recommended(), ...options } = {}) {
  const [path, request] = REQUESTS[api];
  const send = guardedFetch({ guards, fetch: async () => new Response(reply), ...options });
  const body = JSON.stringify({ ...request, stream });
  return (await send(`http://127.0.0.1/v1${path}`, { method: 'POST', body })).text();
}

export const readEvents = (text) => [...text.matchAll(/^data: (\{.*)$/gm)].map(([, json]) => JSON.parse(json));
