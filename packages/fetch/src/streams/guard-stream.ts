import { GuardException, ownReplyTo, ProviderException } from '@phpclaw/core';
import { isJson, type EventChecker, type Json, type StandIn, type Step } from '../api.js';
import { parseJson } from '../body.js';
import { checkOtherFields } from '../other-fields.js';
import type { Framing, Received } from './framing.js';

type Setting = {
  step: Step;
  checker: EventChecker;
  provider: string;
  framing: Framing;
  standIn: StandIn | undefined;
  errorEvent: (error: GuardException | ProviderException) => Json;
};

const DONE = '[DONE]';

const encoder = new TextEncoder();

/** Turns the text that the vendor sends into the text that the client gets. */
class Relay {
  isOver = false;
  #leaving = '';
  #saidDone = false;

  constructor(private readonly setting: Setting) {}

  /** Gives what may leave now. An early end becomes the vendor's error event, as does a block that has no reply. */
  async pass(text: string, isLast: boolean): Promise<string> {
    const { step, framing, errorEvent, standIn } = this.setting;
    try {
      for (const received of framing.read(text, isLast)) if (!this.isOver) await this.#receive(received);
      if (isLast && !this.isOver) await this.#end();
    } catch (error) {
      if (!(error instanceof GuardException || error instanceof ProviderException)) throw error;
      step.fail(error);
      const own = standIn && ownReplyTo(error);
      this.#closeWith(own ? standIn.close(own) : [errorEvent(error)]);
      if (own) this.#leaving += standIn.trailer ?? '';
    }
    const leaving = this.#leaving;
    this.#leaving = '';
    return leaving;
  }

  async #receive(received: Received): Promise<void> {
    const { step, checker, provider } = this.setting;
    if ('idle' in received) return void (this.#leaving += received.idle);
    this.#saidDone ||= received.data.startsWith(DONE);
    if (this.#saidDone) return;
    const event = parseJson(received.data);
    if (!isJson(event)) throw new ProviderException(provider, 'the stream holds an event that is not JSON.');
    if (!event.error && event.type !== 'error' && received.event !== 'error')
      return this.#write(await checker.push(event));

    // The run's events get the error while it still has its placeholders.
    step.fail(new ProviderException(provider, event.error ?? event));
    this.#closeWith([await checkOtherFields(step, { ...(received.event && { type: received.event }), ...event })]);
  }

  async #end(): Promise<void> {
    const last = await this.setting.checker.end(this.#saidDone);
    if (!last) throw new ProviderException(this.setting.provider, 'the stream ended before the reply did.');
    this.#closeWith(last);
    if (this.#saidDone) this.#leaving += `data: ${DONE}\n\n`;
  }

  #write(events: Json[]): void {
    const { framing, standIn } = this.setting;
    for (const event of events) {
      standIn?.note(event);
      this.#leaving += framing.write(event);
    }
  }

  #closeWith(events: Json[]): void {
    this.#write(events);
    this.#leaving += this.setting.framing.close();
    this.isOver = true;
  }
}

/** The checked copy of a streamed reply. What arrives together leaves together. */
export function guardStream(source: ReadableStream<Uint8Array>, setting: Setting): ReadableStream<Uint8Array> {
  const reader = source.getReader();
  const decoder = new TextDecoder();
  const relay = new Relay(setting);
  let isCancelled = false;
  // A stream that has failed already rejects this.
  const closeConnection = (): void => void reader.cancel().catch(() => {});

  async function next(): Promise<string> {
    let leaving = '';
    while (!leaving && !relay.isOver) {
      const { done, value } = await reader.read();
      if (isCancelled) break;
      leaving = await relay.pass(done ? '' : decoder.decode(value, { stream: true }), done);
    }
    return leaving;
  }

  return new ReadableStream({
    async pull(controller) {
      const leaving = await next().catch((error: unknown) => {
        setting.step.fail(error);
        closeConnection();
        throw error;
      });
      if (isCancelled) return;
      if (leaving) controller.enqueue(encoder.encode(leaving));
      if (!relay.isOver) return;
      controller.close();
      closeConnection();
    },
    cancel(reason) {
      isCancelled = true;
      setting.step.fail(reason ?? new Error('The stream was cancelled.'));
      return reader.cancel(reason);
    },
  });
}
