import { exactJson, GuardException, ProviderException } from '@phpclaw/core';
import { createParser } from 'eventsource-parser';
import { isJson, type EventChecker, type Json, type Step } from './api.js';
import { parseJson } from './body.js';
import { errorBody } from './errors.js';

type Reader = ReadableStreamDefaultReader<Uint8Array>;
type Received = { event?: string; data: string } | { comment: string };
type Setting = { step: Step; checker: EventChecker; provider: string };

const DONE = '[DONE]';

const frame = (event: Json): string =>
  `${typeof event.type === 'string' ? `event: ${event.type}\n` : ''}data: ${exactJson.stringify(event)}\n\n`;

async function* receive(reader: Reader): AsyncGenerator<Received> {
  const parsed: Received[] = [];
  const parser = createParser({
    onEvent: (event) => event.data && parsed.push(event),
    onComment: (comment) => parsed.push({ comment }),
  });
  const decoder = new TextDecoder();
  for (let isOver = false; !isOver;) {
    const { done, value } = await reader.read();
    isOver = done;
    // Some servers leave the last event unterminated.
    parser.feed(done ? '\n\n' : decoder.decode(value, { stream: true }));
    yield* parsed.splice(0);
  }
}

async function* check(reader: Reader, { step, checker, provider }: Setting): AsyncGenerator<string> {
  let closing = '';
  for await (const received of receive(reader)) {
    if ('comment' in received) yield `: ${received.comment}\n\n`;
    else if (received.data.startsWith(DONE)) closing = `data: ${DONE}\n\n`;
    else if (!closing) {
      const event = parseJson(received.data);
      if (!isJson(event)) throw new ProviderException(provider, 'the stream holds an event that is not JSON.');
      if (event.error || event.type === 'error' || received.event === 'error') {
        step.fail(new ProviderException(provider, event.error ?? event));
        yield frame({ ...(received.event && { type: received.event }), ...event });
        return;
      }
      yield* (await checker.push(event)).map(frame);
    }
  }
  const last = await checker.end(closing !== '');
  if (!last) throw new ProviderException(provider, 'the stream ended before the reply did.');
  yield last.map(frame).join('') + closing;
}

async function* endingOnError(reader: Reader, setting: Setting): AsyncGenerator<string, void> {
  try {
    yield* check(reader, setting);
  } catch (error) {
    setting.step.fail(error);
    if (!(error instanceof GuardException || error instanceof ProviderException)) throw error;
    // The Responses API has the code and the message at the top.
    yield frame({ ...errorBody(error), code: error.code, message: error.message, param: null, sequence_number: 0 });
  } finally {
    // Closes the connection. A stream that has failed already rejects this.
    reader.cancel().catch(() => {});
  }
}

/** The checked copy of a stream of server-sent events. A block, or an early end, becomes the vendor's error event. */
export function guardEventStream(source: ReadableStream<Uint8Array>, setting: Setting): ReadableStream<Uint8Array> {
  const reader = source.getReader();
  const frames = endingOnError(reader, setting);
  const encoder = new TextEncoder();
  let isCancelled = false;
  return new ReadableStream({
    async pull(controller) {
      const { done, value } = await frames.next();
      if (isCancelled) return;
      if (done) controller.close();
      else controller.enqueue(encoder.encode(value));
    },
    cancel(reason) {
      isCancelled = true;
      setting.step.fail(reason ?? new Error('The stream was cancelled.'));
      return reader.cancel(reason);
    },
  });
}
