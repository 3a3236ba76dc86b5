// A model on loopback for the Python clients. It looks an order up, refunds it, and answers, with whatever it was shown
// in place of each address. GET /seen gives every request. It prints its address.
import { createServer } from 'node:http';
import { text as readText } from 'node:stream/consumers';
import { WIRE } from '../test/support/conformance/wire.js';

const ADDRESS = /<EMAIL_\w+>|\w+@example\.org/g;

const frame = (event) =>
  `${event.type ? `event: ${event.type}\n` : ''}data: ${typeof event === 'string' ? event : JSON.stringify(event)}\n\n`;

function geminiEvents({ text = '', calls }) {
  const pieces = (text.match(/.{1,3}/g) ?? []).map((piece) => ({ text: piece }));
  const parts = [...pieces, ...calls.map(({ name, args }) => ({ functionCall: { name, args } }))];
  return parts.map((part, at) => ({
    candidates: [
      { content: { role: 'model', parts: [part] }, ...(at === parts.length - 1 && { finishReason: 'STOP' }) },
    ],
  }));
}

const seen = [];
/** By the model's name, the customer as it was last shown. */
const customers = new Map();

function nextTurn(model, request) {
  const [customer, driver] = new Set(request.match(ADDRESS));
  if (!customer) return { text: `You are ${customers.get(model)}.` };
  customers.set(model, customer);
  if (!driver) return { call: { name: 'find_order', args: { email: customer } } };
  if (!request.includes('refunded')) return { call: { name: 'refund', args: { email: customer, amount: 120 } } };
  return { text: `I refunded ${customer}. You can write to ${driver}.` };
}

const server = createServer(async (request, response) => {
  if (request.url === '/seen') return void response.end(JSON.stringify(seen));
  const body = await readText(request);
  const id = seen.push({ headers: request.headers, body });
  const { text, call } = nextTurn(JSON.parse(body).model, body);
  const turn = { id, text, calls: call ? [{ ...call, id: `call_${id}`, json: JSON.stringify(call.args) }] : [] };
  const api = /chat|responses|messages/.exec(request.url)?.[0];
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  response.end((api ? WIRE[api].events(turn) : geminiEvents(turn)).map(frame).join(''));
});
server.listen(0, '127.0.0.1', () => console.log(`Listening on http://127.0.0.1:${server.address().port}`));
