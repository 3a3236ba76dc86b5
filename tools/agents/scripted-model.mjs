// A model on loopback for the real coding agents. It speaks Anthropic's Messages, OpenAI's Responses and Gemini's API.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text as readText } from 'node:stream/consumers';
import { WIRE } from '../test/support/conformance/wire.js';

const frame = (event) => `${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`;

function geminiReply({ text, calls }) {
  const parts = [...(text ? [{ text }] : []), ...calls.map(({ name, args }) => ({ functionCall: { name, args } }))];
  const usageMetadata = { promptTokenCount: 7, candidatesTokenCount: 3, totalTokenCount: 10 };
  return { candidates: [{ content: { role: 'model', parts }, finishReason: 'STOP' }], usageMetadata };
}

/** What each tool gave, oldest first, as the model is shown it. */
function resultsIn({ messages = [], input = [], contents = [] }) {
  const parts = [...messages.flatMap(({ content }) => content), ...input, ...contents.flatMap(({ parts }) => parts)];
  return parts
    .filter((part) => /tool_result|call_output/.test(part.type) || part.functionResponse)
    .map((part) => JSON.stringify(part.content ?? part.output ?? part.functionResponse.response));
}

/**
 * Each step is a call `{ name, args }`, a list of them, or a function from the results so far to either. After the last
 * step the model says that it is done. `seen` has the bytes of every request, and the results in the latest.
 */
export async function startModel(steps) {
  const seen = { requests: [], results: [] };
  const waiting = [...steps];
  const server = createServer(async (request, response) => {
    const bytes = await readText(request);
    const id = seen.requests.push(bytes);
    const body = request.method === 'POST' ? JSON.parse(bytes) : {};
    // An agent also asks for titles and the like, with no tools.
    const isTask = body.tools?.length > 0;
    if (isTask) seen.results = resultsIn(body);
    const step = isTask ? (waiting.shift() ?? []) : [];
    const calls = [typeof step === 'function' ? step(seen.results) : step]
      .flat()
      .map((call, at) => ({ id: `toolu_${id}_${at}`, json: JSON.stringify(call.args), ...call }));
    const turn = { id, calls, text: calls.length > 0 ? undefined : 'Done.' };

    const api = /\/(messages|responses)$|:(?:stream)?generateContent$/i.exec(request.url.split('?')[0]);
    if (!api) return void response.writeHead(404).end('{}');
    const isStreamed = body.stream || request.url.includes(':stream');
    const wire = WIRE[api[1]] ?? { whole: geminiReply, events: () => [geminiReply(turn)] };
    response.writeHead(200, { 'content-type': isStreamed ? 'text/event-stream' : 'application/json' });
    response.end(isStreamed ? wire.events(turn).map(frame).join('') : JSON.stringify(wire.whole(turn)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}`, seen, close: () => server.close().closeAllConnections() };
}
