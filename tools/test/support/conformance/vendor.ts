import { once } from 'node:events';
import { createServer } from 'node:http';
import { text as readText } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { Shown } from '../placeholders.js';
import { CLOSING_EVENTS, WIRE } from './wire.js';

const APIS = { '/v1/chat/completions': 'chat', '/v1/responses': 'responses', '/v1/messages': 'messages' };

function frame(event) {
  if (typeof event === 'string') return `data: ${event}\n\n`;
  return `${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`;
}

/** A turn in which the model calls one tool. `args` may be JSON text. */
export const calling = (name, args, more?) => ({ calls: [{ name, args }], ...more });

/**
 * A model on loopback, for the length of one test. It speaks OpenAI's Chat Completions and Responses, Anthropic's
 * Messages and Gemini's generateContent, and keeps the bytes of each request in `received`.
 *
 * Each request takes the next turn of the script, and the last turn repeats. A turn is a text, a function of the
 * request's bytes that gives a turn, or `{ text, calls, thinking, citations, finish, cutOff, status }`. `finish` is
 * `length` or `content-filter`, `cutOff` closes a stream tidily before its end, and `status` fails the request.
 * `<EMAIL_2>` in a turn stands for the second such placeholder in the request.
 */
export async function startVendor(...script) {
  const received = [];
  const server = createServer(async (request, response) => {
    const bytes = await readText(request);
    const id = received.push(bytes);
    const step = script[Math.min(id, script.length) - 1];
    const given = typeof step === 'function' ? await step(bytes) : step;
    // A request that continues a stored history shows the model the earlier ones too.
    const shown = new Shown(/"(?:previous_response_id|conversation)":/.test(bytes) ? received : bytes);
    const turn = shown.tag({ id, ...(typeof given === 'string' ? { text: given } : given) });
    turn.calls = (turn.calls ?? []).map(({ args, ...call }, at) => ({
      id: `call_${id}_${at}`,
      json: typeof args === 'string' ? args : JSON.stringify(args),
      ...call,
    }));

    const api = /generateContent/i.test(request.url) ? 'gemini' : APIS[request.url.split('?')[0]];
    if (turn.status) {
      response.writeHead(turn.status, { 'content-type': 'application/json', 'retry-after-ms': '1' });
      response.end(JSON.stringify({ type: 'error', error: { type: 'api_error', message: 'Overloaded' } }));
    } else if (JSON.parse(bytes).stream || request.url.includes(':streamGenerateContent')) {
      const events = WIRE[api].events(turn).slice(0, turn.cutOff ? -CLOSING_EVENTS[api] : undefined);
      response.writeHead(200, { 'content-type': 'text/event-stream' }).end(events.map(frame).join(''));
    } else response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(WIRE[api].whole(turn)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}/v1`, received };
}
