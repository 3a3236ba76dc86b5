import type { ReplyStream } from './reply-stream.js';

/** A reply's stream in its web-standard form. */
export function filterStream(reply: ReplyStream, signal: AbortSignal | undefined): TransformStream<string, string> {
  let abort = (): void => {};
  const stopListening = (): void => signal?.removeEventListener('abort', abort);

  async function pass(
    controller: TransformStreamDefaultController<string>,
    next: () => Promise<string>,
  ): Promise<void> {
    try {
      const text = await next();
      if (text) controller.enqueue(text);
    } catch (error) {
      stopListening();
      throw error;
    }
  }

  return new TransformStream({
    start(controller) {
      abort = () => controller.error(signal?.reason);
      if (signal?.aborted) abort();
      else signal?.addEventListener('abort', abort, { once: true });
    },
    transform: (chunk, controller) =>
      pass(controller, async () => {
        if (typeof chunk !== 'string')
          throw new TypeError('The filter reads strings. Pipe bytes through a TextDecoderStream first.');
        return (await reply.push(chunk)).text;
      }),
    flush: (controller) => pass(controller, async () => (await reply.end()).text).then(stopListening),
    ...{ cancel: stopListening },
  });
}
