import { ConfigError } from '@phpclaw/core';
import { Gate, type Deliver } from './gate.js';
import { fieldOf } from './json-rpc.js';
import { readOptions, type GuardTransportOptions } from './options.js';

/** The part of a transport that both generations of the SDK share. */
type Transport = {
  send(message: unknown, options?: unknown): Promise<void>;
  close(): Promise<void>;
  onmessage?: (message: unknown, extra?: unknown) => void;
  onclose?: () => void;
  onerror?: (error: Error) => void;
};

/** Runs steps one after another. A failure belongs to its own step. */
function createQueue(): <Result>(step: () => Result | Promise<Result>) => Promise<Result> {
  let last: Promise<unknown> = Promise.resolve();
  return (step) => {
    const result = last.then(step);
    last = result.catch(() => undefined);
    return result;
  };
}

/**
 * Wraps the transport of an MCP server or client, so that tool calls are judged and what the server says is cleaned.
 * @example await server.connect(guardTransport(new StdioServerTransport(), { guards: createGuards() }));
 */
export function guardTransport<Wrapped extends { send(message: never): Promise<void>; close(): Promise<void> }>(
  transport: Wrapped,
  options: GuardTransportOptions = {},
): Wrapped {
  if (typeof fieldOf(transport, 'send') !== 'function') {
    throw new ConfigError('guardTransport() needs an MCP transport. Pass what you would pass to connect().');
  }
  const inner = transport as Transport;
  const report = (error: unknown): void => inner.onerror?.(error as Error);
  const [inbound, outbound] = Gate.pair(readOptions(options), report);
  const [received, sent] = [createQueue(), createQueue()];

  const own: Transport = {
    onmessage: inner.onmessage,
    onclose: inner.onclose,
    async send(message, sendOptions) {
      const deliver: Deliver = ({ forward, reply }) => {
        if (reply) received(() => own.onmessage?.(reply)).catch(report);
        if (forward !== undefined) inner.send(forward, sendOptions).catch(report);
      };
      // Only the start of a send is queued: over HTTP it may last until the answer comes.
      const { sending } = await sent(async () => {
        const { forward, reply } = await outbound.judge(message, sendOptions, deliver);
        deliver({ reply }, undefined);
        return { sending: forward === undefined ? undefined : inner.send(forward, sendOptions) };
      });
      await sending;
    },
    async close() {
      await sent(() => undefined);
      await inner.close();
      await received(() => undefined);
    },
  };
  inner.onmessage = (message, extra) => {
    const deliver: Deliver = ({ forward, reply }, relatedRequestId) => {
      // Over HTTP, a question travels on the stream of the call that it is about.
      const sendOptions = relatedRequestId === undefined ? undefined : { relatedRequestId };
      if (reply) sent(() => void inner.send(reply, sendOptions).catch(report)).catch(report);
      if (forward !== undefined) own.onmessage?.(forward, extra);
    };
    received(async () => deliver(await inbound.judge(message, extra, deliver), undefined)).catch(report);
  };
  inner.onclose = () => void received(() => own.onclose?.()).catch(report);

  return new Proxy(transport, {
    get(target, name): unknown {
      if (Object.hasOwn(own, name)) return Reflect.get(own, name);
      const value: unknown = Reflect.get(target, name);
      // Private fields are out of reach when `this` is the proxy.
      const isMethod = typeof value === 'function' && name !== 'constructor' && !Object.hasOwn(target, name);
      return isMethod ? value.bind(target) : value;
    },
    set: (target, name, value) => Reflect.set(Object.hasOwn(own, name) ? own : target, name, value),
  });
}
