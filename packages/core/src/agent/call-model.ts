import { abortable } from '../support/abortable.js';
import { ProviderException } from './errors.js';
import type { CallOptions, LanguageModel, Reply, StreamPart, TextContent } from './language-model.js';

/** Tells the provider's failures from the caller's own: an abort, a blocked reply, a listener that throws. */
async function ask<Result>(
  model: LanguageModel,
  work: () => PromiseLike<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  signal?.throwIfAborted();
  try {
    return await abortable(work(), signal);
  } catch (error) {
    signal?.throwIfAborted();
    throw new ProviderException(model.provider, error);
  }
}

/** Providers close a stream that was cut off with a finish of their own. Older ones give it no reason. */
function isCutOff(reason: { unified: string; raw?: string } | undefined): boolean {
  return reason?.unified === 'interrupted' || (reason?.unified === 'other' && !reason.raw);
}

function finished(model: LanguageModel, reply: Reply): Reply {
  if (reply.finishReason?.unified === 'error') throw new ProviderException(model.provider, 'the reply broke off.');
  return reply;
}

export async function generate(model: LanguageModel, options: CallOptions): Promise<Reply> {
  return finished(model, (await ask(model, () => model.doGenerate(options as never), options.abortSignal)) as Reply);
}

export async function openStream(model: LanguageModel, options: CallOptions): Promise<ReadableStream<StreamPart>> {
  const opened = await ask(model, () => model.doStream(options as never), options.abortSignal);
  return (opened as { stream: ReadableStream<StreamPart> }).stream;
}

type PartOfText = Extract<StreamPart, { type: `${TextContent['type']}-${string}` }>;

const isOfText = (part: StreamPart): part is PartOfText => /^(?:text|reasoning)-(?:start|delta|end)$/.test(part.type);

/** Gathers a streamed reply into the shape of a generated one, handing on its text as it comes. */
export async function readStream(
  model: LanguageModel,
  parts: ReadableStream<StreamPart>,
  options: CallOptions,
  onText: (text: string) => Promise<void>,
): Promise<Reply> {
  const reader = parts.getReader();
  const content: Reply['content'] = [];
  const blocks = new Map<string, TextContent>();
  try {
    for (;;) {
      const { done, value: part } = await ask(model, () => reader.read(), options.abortSignal);
      if (done || (part.type === 'finish' && isCutOff(part.finishReason)))
        throw new ProviderException(model.provider, 'the stream ended before the reply did.');
      if (part.type === 'error') throw new ProviderException(model.provider, part.error);
      if (part.type === 'finish') return finished(model, { ...part, content });
      if (part.type === 'tool-call') {
        content.push(part);
        continue;
      }
      if (!isOfText(part)) continue;
      const type = part.type.startsWith('text') ? 'text' : 'reasoning';
      const delta = 'delta' in part ? part.delta : '';
      const block: TextContent = blocks.get(type + part.id) ?? { type, text: '' };
      if (!blocks.has(type + part.id)) content.push(block);
      blocks.set(type + part.id, block);
      block.text += delta;
      block.providerMetadata = part.providerMetadata ?? block.providerMetadata;
      if (type === 'text' && delta) await onText(delta);
    }
  } finally {
    // Closes the connection when the reply is abandoned. A stream that has already failed rejects this.
    reader.cancel().catch(() => {});
  }
}
