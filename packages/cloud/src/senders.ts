import { deliver, deliverBatch, type HttpRequest } from './transport.js';
import { CloudWire } from './wire.js';

const EVENT_TIMEOUT_MS = 500;
const BATCH_TIMEOUT_MS = 4000;

export type QueuedEvent = { path: string; json: string };

/** How many events the receiver took, or that all of them are worth sending again. */
export type Outcome = { arrived: number } | { retryAfterMs: number };

/** One way to send a group of events. `send` never rejects. */
export type Sender = { maxEvents: number; maxChars: number; send(events: QueuedEvent[]): Promise<Outcome> };

type RequestFor = (path: string, timeoutMs: number) => HttpRequest | undefined;

/** The original format: a request for each event. It has no ids, so a retry could store an event twice. */
export const oneByOne = (requestFor: RequestFor): Sender => ({
  maxEvents: 32,
  maxChars: Infinity,
  async send(events) {
    const results = await Promise.all(
      events.map(async ({ path, json }) => {
        const request = requestFor(path, EVENT_TIMEOUT_MS);
        return request !== undefined && deliver({ ...request, json });
      }),
    );
    return { arrived: results.filter(Boolean).length };
  },
});

export const inBatches = (requestFor: RequestFor): Sender => ({
  maxEvents: CloudWire.maxBatchEvents,
  // A UTF-16 unit takes three bytes at most.
  maxChars: CloudWire.maxBatchBytes / 4,
  async send(events) {
    const request = requestFor(CloudWire.paths.batch, BATCH_TIMEOUT_MS);
    if (!request) return { arrived: 0 };
    return deliverBatch({ ...request, json: `{"events":[${events.map(({ json }) => json).join()}]}` });
  },
});
