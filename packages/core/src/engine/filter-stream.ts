import { checkContext } from '../contract/check-context.js';
import type { Policy } from './policy.js';
import { ConfigError } from '../support/config-error.js';
import type { ScanContext } from '../contract/contract.js';
import { OutputFilter } from './output-filter.js';
import { Restorer } from '../text/restorer.js';

export function filterStream(policy: Policy, context: ScanContext = {}): TransformStream<string, string> {
  checkContext(context);
  if ((context.stage ?? 'output') !== 'output')
    throw new ConfigError('filter() runs the stage "output" only. Leave "stage" out, or use inspect().');
  const filter = new OutputFilter(policy, context);
  const restorer = new Restorer(context.vault);
  const { signal } = context;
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
        return restorer.push(await filter.push(chunk));
      }),
    flush: (controller) =>
      pass(controller, async () => restorer.push(await filter.end()) + restorer.end()).then(stopListening),
    ...{ cancel: stopListening },
  });
}
