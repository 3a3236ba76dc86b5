import { createParser, type EventSourceMessage } from 'eventsource-parser';
import { isJson } from '../api.js';
import { parseJson, writeJson } from '../body.js';
import type { Framing, Received } from './framing.js';

const PING = /^(?:ping|keep-?alive|heartbeat)$/i;

/** A ping's data need not be JSON. It is passed on only while it is a mere word. */
function asReceived({ event, data }: EventSourceMessage): Received {
  if (!event || !PING.test(event) || isJson(parseJson(data))) return { event, data };
  return { idle: `event: ${event}\ndata: ${/^[a-z -]{1,16}$/i.test(data) ? data : '{}'}\n\n` };
}

export function serverSentEvents(): Framing {
  const received: Received[] = [];
  let strayLines = '';
  const parser = createParser({
    onEvent: (event) => event.data && received.push(asReceived(event)),
    onComment: (comment) => received.push({ idle: `: ${comment}\n\n` }),
    onError: ({ line = '' }) => (strayLines += line),
  });
  return {
    contentType: 'text/event-stream',
    read(text, isLast) {
      // Some servers leave the last event unterminated.
      parser.feed(isLast ? '\n\n' : text);
      // Google ends a stream that fails with a bare JSON error.
      const stray = isLast && strayLines && parseJson(strayLines);
      if (isJson(stray) && stray.error) received.push({ data: strayLines });
      return received.splice(0);
    },
    write: (event) =>
      `${typeof event.type === 'string' && !/[\r\n]/.test(event.type) ? `event: ${event.type}\n` : ''}data: ${writeJson(event)}\n\n`,
    close: () => '',
  };
}
