import { deliver, deliverBatch, type Exchange } from './transport.js';
import { CloudWire } from './wire.js';

const EVENT_TIMEOUT_MS = 500;
const BATCH_TIMEOUT_MS = 4000;

export type Parcel = { path: string; json: string };

/** How many parcels the receiver took, or that all of them are worth sending again. */
export type Outcome = { arrived: number } | { retryAfterMs: number };

/** One way to send a wave of events. `send` never rejects. */
export type Courier = { maxEvents: number; maxChars: number; send(parcels: Parcel[]): Promise<Outcome> };

type Address = (path: string, timeoutMs: number) => Exchange | undefined;

/** The original format: a request for each event. It has no ids, so a retry could store an event twice. */
export const oneByOne = (address: Address): Courier => ({
  maxEvents: 32,
  maxChars: Infinity,
  async send(parcels) {
    const results = await Promise.all(
      parcels.map(async ({ path, json }) => {
        const request = address(path, EVENT_TIMEOUT_MS);
        return request !== undefined && deliver({ ...request, json });
      }),
    );
    return { arrived: results.filter(Boolean).length };
  },
});

export const inBatches = (address: Address): Courier => ({
  maxEvents: CloudWire.maxBatchEvents,
  // A UTF-16 unit takes three bytes at most.
  maxChars: CloudWire.maxBatchBytes / 4,
  async send(parcels) {
    const request = address(CloudWire.paths.batch, BATCH_TIMEOUT_MS);
    if (!request) return { arrived: 0 };
    return deliverBatch({ ...request, json: `{"events":[${parcels.map(({ json }) => json).join()}]}` });
  },
});
