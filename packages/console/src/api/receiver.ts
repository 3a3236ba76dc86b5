import { CloudWire } from '@phpclaw/cloud';
import { Hono, type Context, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { HTTPException } from 'hono/http-exception';
import type { GuardChain } from 'phpclaw';
import { ignoreEvents } from '../ignore-events.js';
import { logFailure } from '../log-failure.js';
import { activeCorrections } from '../store/corrections.js';
import { Intake } from '../store/intake.js';
import { MAX_EVENT_BYTES, readEvent } from '../store/read-event.js';
import { isJson, type Json } from '../store/values.js';
import { requireKey, RETRY_SOON, type Keyed, type KeyOptions } from './require-key.js';

const MAX_SCAN_BYTES = 4 * 1024 * 1024;

export type ReceiverOptions = KeyOptions & { guards: GuardChain | false };

const badRequest = (message: string): HTTPException => new HTTPException(400, { message });

const atMost = (maxSize: number): MiddlewareHandler =>
  bodyLimit({ maxSize, onError: (c) => c.json({ error: `The body is over ${maxSize} bytes.` }, 413) });

async function readBody(c: Context): Promise<Json> {
  const body: unknown = await c.req.json().catch(() => undefined);
  if (!isJson(body)) throw badRequest('The body must be a JSON object.');
  return body;
}

async function answerScan(
  c: Context<Keyed>,
  message: string,
  verdict: { allowed: boolean; reason?: string },
): Promise<Response> {
  const question = { message, nonce: c.req.header(CloudWire.nonceHeader) };
  return c.json(await CloudWire.scanReply(c.var.sender.signing_secret, question, verdict));
}

/** The routes that applications call with a key. They read back nothing but the project's corrections. */
export function receiver(options: ReceiverOptions): Hono<Keyed> {
  const { db, guards } = options;
  const { paths, maxBatchBytes, maxBatchEvents } = CloudWire;
  const intake = new Intake(db);
  const app = new Hono<Keyed>();

  const store = async (c: Context<Keyed>, bodies: unknown[]): Promise<Record<string, number>> => {
    const events = bodies.flatMap((body) => readEvent(c.var.sender.project, body) ?? []);
    const stored = events.length > 0 ? await intake.store(events) : 0;
    return { stored, duplicates: events.length - stored, rejected: bodies.length - events.length };
  };

  app.use('/v1/*', requireKey(options));

  app.get(paths.manifest, (c) => c.json(CloudWire.manifest({ scan: guards !== false })));

  app.get(paths.corrections, async (c) => {
    const { project, signing_secret } = c.var.sender;
    return c.json(await CloudWire.correctionsReply(signing_secret, await activeCorrections(db, project)));
  });

  app.post(paths.event, atMost(MAX_EVENT_BYTES), async (c: Context<Keyed>) => {
    const receipt = await store(c, [await readBody(c)]);
    if (receipt.rejected) throw badRequest('An event needs its name in "event", and cannot be nested without end.');
    return c.json(receipt);
  });

  app.post(paths.batch, atMost(maxBatchBytes), async (c: Context<Keyed>) => {
    const { events } = await readBody(c);
    if (!Array.isArray(events) || events.length > maxBatchEvents)
      throw badRequest(`"events" must be a list of at most ${maxBatchEvents} events.`);
    return c.json(await store(c, events));
  });

  if (guards) {
    // Clients take an error status for an outage, and most then let the message pass.
    const refuse = (c: Context): Promise<Response> =>
      answerScan(c as Context<Keyed>, '', { allowed: false, reason: 'The message is too large to scan.' });
    app.post(paths.scan, bodyLimit({ maxSize: MAX_SCAN_BYTES, onError: refuse }), async (c: Context<Keyed>) => {
      const { message } = await readBody(c);
      if (typeof message !== 'string') throw badRequest('"message" must be a string.');
      return answerScan(c, message, await guards.inspect(message, { callerId: c.var.sender.id, emit: ignoreEvents }));
    });
  }

  app.all('/v1/*', (c) => c.json({ error: 'There is no such route.' }, 404));

  return app.onError((error, c) => {
    if (error instanceof HTTPException) return c.json({ error: error.message }, error.status);
    logFailure(error);
    return c.json({ error: 'The console could not answer, and its log says why. Try again.' }, 503, RETRY_SOON);
  });
}
