import { MaybeSignedText, ProviderException, type OwnReply } from '@phpclaw/core';
import { isOwnCall, isSummary, type Ending, type StreamPart } from './parts.js';
import type { Reply } from './reply.js';
import { NO_USAGE, StreamStandIn } from './stand-in.js';

type TextPart = Extract<StreamPart, { type: `${'text' | 'reasoning'}-${'start' | 'delta' | 'end'}` }>;

type Block = Pick<TextPart, 'id' | 'providerMetadata'> & {
  kind: 'text' | 'reasoning';
  text: ReturnType<Reply['step']['stream']>;
};

const isTextPart = (part: StreamPart): part is TextPart => /^(?:text|reasoning)-(?:start|delta|end)$/.test(part.type);

// These would show what the model wrote before it has been checked.
const WITHHELD = ['raw', 'tool-input-delta'];

/** Providers close a stream that was cut off with a finish of their own. Older ones give it no reason. */
const isCutOff = ({ finishReason: reason }: Ending): boolean =>
  reason?.unified === 'interrupted' || reason?.unified === 'error' || (reason?.unified === 'other' && !reason.raw);

/** Checks the parts of a stream, and keeps them in order. */
class PartChecker {
  readonly #blocks = new Map<string, Block>();
  // A call is judged once the reason for the finish is known, and what follows it waits too.
  readonly #waiting: StreamPart[] = [];
  // The id of such a call may yet change.
  readonly #unannounced = new Set<string>();

  constructor(private readonly reply: Reply) {}

  async push(part: StreamPart): Promise<StreamPart[]> {
    if (part.type === 'finish') {
      for (const name of [...this.#blocks.keys()]) this.#waiting.push(...(await this.#close(name)));
      return [...(await this.reply.finish(this.#waiting, part)), part];
    }
    const checked = await this.#check(part);
    if (this.#waiting.length === 0 && !isOwnCall(part)) return checked;
    this.#waiting.push(...checked);
    return [];
  }

  async #check(part: StreamPart): Promise<StreamPart[]> {
    if (part.type === 'tool-input-start' && this.reply.askable.has(part.toolName)) this.#unannounced.add(part.id);
    const isAnnouncement = part.type === 'tool-input-start' || part.type === 'tool-input-end';
    if (WITHHELD.includes(part.type) || (isAnnouncement && this.#unannounced.has(part.id))) return [];
    return isTextPart(part) ? this.#checkText(part) : [await this.reply.check(part)];
  }

  async #checkText(part: TextPart): Promise<StreamPart[]> {
    const kind = part.type.startsWith('text') ? 'text' : 'reasoning';
    const name = `${kind} ${part.id}`;
    const block = this.#blocks.get(name) ?? this.#open(name, kind, part);
    block.providerMetadata = part.providerMetadata ?? block.providerMetadata;
    if (part.type.endsWith('-end')) return [...(await this.#close(name)), await this.reply.check(part)];
    if (!('delta' in part)) return [part];
    const checked = await block.text.push(part.delta);
    // A delta may carry a signature that the provider needs back.
    return checked || part.providerMetadata ? [{ ...part, delta: checked }] : [];
  }

  #open(name: string, kind: Block['kind'], first: TextPart): Block {
    const { step } = this.reply;
    const checkWhole = async (text: string): Promise<string> =>
      (await this.reply.check({ type: kind, text, providerMetadata: block.providerMetadata })).text;
    const isAnswer = kind === 'text' && !isSummary(first);
    const block: Block = { kind, id: first.id, text: isAnswer ? step.stream() : new MaybeSignedText(step, checkWhole) };
    this.#blocks.set(name, block);
    return block;
  }

  async #close(name: string): Promise<StreamPart[]> {
    const { kind, id, text } = this.#blocks.get(name)!;
    this.#blocks.delete(name);
    const delta = await text.end();
    return delta ? [{ type: `${kind}-delta`, id, delta }] : [];
  }
}

type About = { provider: string; signal: AbortSignal | undefined; replyTo: (error: unknown) => OwnReply | undefined };

/** A failure ends the stream with an error part, since a stream that errors passes by `onError` and breaks responses. */
export function guardStream(
  source: ReadableStream<StreamPart>,
  reply: Reply,
  { provider, signal, replyTo }: About,
): ReadableStream<StreamPart> {
  const reader = source.getReader();
  const checker = new PartChecker(reply);
  const standIn = new StreamStandIn();
  let usage = NO_USAGE;
  let isFinished = false;
  let reported: Extract<StreamPart, { type: 'error' }> | undefined;

  async function next(): Promise<StreamPart[] | undefined> {
    const { done, value: part } = await reader.read();
    if (done && isFinished) return undefined;
    if (part?.type === 'finish') usage = part.usage ?? usage;
    if (done || (part.type === 'finish' && isCutOff(part)))
      throw reported ? reported.error : new ProviderException(provider, 'the stream ended before the reply did.');
    if (part.type === 'error') return [(reported = part)];
    isFinished ||= part.type === 'finish';
    return checker.push(part);
  }

  const failure = (error: unknown): StreamPart[] => [
    ...(error === reported?.error ? [] : [{ type: 'error', error } as const]),
    { type: 'finish', finishReason: { unified: 'error', raw: undefined }, usage },
  ];

  return new ReadableStream({
    async pull(controller) {
      try {
        let parts = await next();
        while (parts?.length === 0) parts = await next();
        if (!parts) return controller.close();
        for (const part of parts) {
          standIn.note(part);
          controller.enqueue(part);
        }
      } catch (error) {
        reply.fail(error);
        // Closes the connection. A stream that has failed already rejects this.
        reader.cancel(error).catch(() => {});
        if (signal?.aborted) throw error;
        const own = replyTo(error);
        for (const part of own ? standIn.close(own) : failure(error)) controller.enqueue(part);
        controller.close();
      }
    },
    cancel(reason) {
      reply.step.fail(reason ?? new Error('The stream was cancelled.'));
      return reader.cancel(reason);
    },
  });
}
