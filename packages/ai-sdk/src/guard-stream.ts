import { MaybeSignedText, ProviderException } from '@phpclaw/core';
import { isOwnCall, isSummary, type Ending, type Part } from './parts.js';
import type { Reply } from './reply.js';

type Block = Pick<Part, 'id' | 'providerMetadata'> & { kind: string; text: ReturnType<Reply['step']['stream']> };

// These would show what the model wrote before it has been checked.
const WITHHELD = ['raw', 'tool-input-delta'];

const NO_USAGE = { inputTokens: {}, outputTokens: {} };

/** Providers close a stream that was cut off with a finish of their own. Older ones give it no reason. */
const isCutOff = ({ finishReason: reason }: Ending): boolean =>
  reason?.unified === 'interrupted' || reason?.unified === 'error' || (reason?.unified === 'other' && !reason.raw);

/** Checks the parts of a stream, and keeps them in order. */
class PartChecker {
  readonly #blocks = new Map<string, Block>();
  // A call is judged once the reason for the finish is known, and what follows it waits too.
  readonly #waiting: Part[] = [];
  // The id of such a call may yet change.
  readonly #unannounced = new Set<string | undefined>();

  constructor(private readonly reply: Reply) {}

  async push(part: Part): Promise<Part[]> {
    if (part.type === 'finish') {
      for (const name of [...this.#blocks.keys()]) this.#waiting.push(...(await this.#close(name)));
      return [...(await this.reply.finish(this.#waiting, part)), part];
    }
    const checked = await this.#check(part);
    if (this.#waiting.length === 0 && !isOwnCall(part)) return checked;
    this.#waiting.push(...checked);
    return [];
  }

  async #check(part: Part): Promise<Part[]> {
    const { type, id, delta = '', providerMetadata } = part;
    if (type === 'tool-input-start' && this.reply.askable.has(part.toolName)) this.#unannounced.add(id);
    if (WITHHELD.includes(type) || (type.startsWith('tool-input-') && this.#unannounced.has(id))) return [];
    const [, kind, phase] = /^(text|reasoning)-(start|delta|end)$/.exec(type) ?? [];
    if (!kind) return [await this.reply.check(part)];

    const name = `${kind} ${id}`;
    const block = this.#blocks.get(name) ?? this.#open(name, kind, part);
    block.providerMetadata = providerMetadata ?? block.providerMetadata;
    if (phase === 'start') return [part];
    if (phase === 'end') return [...(await this.#close(name)), await this.reply.check(part)];
    const checked = await block.text.push(delta);
    // A delta may carry a signature that the provider needs back.
    return checked || providerMetadata ? [{ ...part, delta: checked }] : [];
  }

  #open(name: string, kind: string, first: Part): Block {
    const { step } = this.reply;
    const checkWhole = async (text: string): Promise<string> =>
      (await this.reply.check({ type: kind, text, providerMetadata: block.providerMetadata })).text!;
    const isAnswer = kind === 'text' && !isSummary(first);
    const block: Block = { kind, id: first.id, text: isAnswer ? step.stream() : new MaybeSignedText(step, checkWhole) };
    this.#blocks.set(name, block);
    return block;
  }

  async #close(name: string): Promise<Part[]> {
    const { kind, id, text } = this.#blocks.get(name)!;
    this.#blocks.delete(name);
    const delta = await text.end();
    return delta ? [{ type: `${kind}-delta`, id, delta }] : [];
  }
}

/** A failure ends the stream with an error part, since a stream that errors passes by `onError` and breaks responses. */
export function guardStream(
  source: ReadableStream<Part>,
  reply: Reply,
  { provider, signal }: { provider: string; signal: AbortSignal | undefined },
): ReadableStream<Part> {
  const reader = source.getReader();
  const checker = new PartChecker(reply);
  let usage: Ending['usage'] = NO_USAGE;
  let isFinished = false;
  let reported: Part | undefined;

  async function next(): Promise<Part[] | undefined> {
    const { done, value: part } = await reader.read();
    if (done && isFinished) return undefined;
    usage = part?.usage ?? usage;
    if (done || (part.type === 'finish' && isCutOff(part)))
      throw reported ? reported.error : new ProviderException(provider, 'the stream ended before the reply did.');
    if (part.type === 'error') return [(reported = part)];
    isFinished ||= part.type === 'finish';
    return checker.push(part);
  }

  return new ReadableStream({
    async pull(controller) {
      try {
        let parts = await next();
        while (parts?.length === 0) parts = await next();
        if (!parts) return controller.close();
        for (const part of parts) controller.enqueue(part);
      } catch (error) {
        reply.fail(error);
        // Closes the connection. A stream that has failed already rejects this.
        reader.cancel(error).catch(() => {});
        if (signal?.aborted) throw error;
        if (error !== reported?.error) controller.enqueue({ type: 'error', error });
        controller.enqueue({ type: 'finish', finishReason: { unified: 'error', raw: undefined }, usage });
        controller.close();
      }
    },
    cancel(reason) {
      reply.step.fail(reason ?? new Error('The stream was cancelled.'));
      return reader.cancel(reason);
    },
  });
}
