import type { LanguageModelV4GenerateResult } from '@ai-sdk/provider';
import type { OwnReply } from '@phpclaw/core';
import type { Ending, StreamPart } from './parts.js';

export const NO_USAGE = { inputTokens: {}, outputTokens: {} } as NonNullable<Ending['usage']>;

const ID = 'phpclaw';

const endingOf = ({ blocked }: OwnReply): Required<Ending> => ({
  finishReason: { unified: 'stop', raw: undefined },
  usage: NO_USAGE,
  providerMetadata: { phpclaw: { blocked } },
});

/** The application's own words for a block, as a model's whole result. */
export const wholeResult = (own: OwnReply): LanguageModelV4GenerateResult => ({
  content: [{ type: 'text', text: own.text }],
  warnings: [],
  ...endingOf(own),
});

/** Ends a stream with the application's own words, from wherever it stands. */
export class StreamStandIn {
  readonly #open = new Map<string, StreamPart>();
  #hasSpoken = false;

  note(part: StreamPart): void {
    this.#hasSpoken ||= part.type === 'text-delta' && part.delta !== '';
    const [, kind, edge] = /^(text|reasoning|tool-input)-(start|end)$/.exec(part.type) ?? [];
    if (!('id' in part) || !kind) return;
    if (edge === 'end') this.#open.delete(`${kind} ${part.id}`);
    else this.#open.set(`${kind} ${part.id}`, { type: `${kind}-end`, id: part.id } as StreamPart);
  }

  close(own: OwnReply): StreamPart[] {
    return [
      ...this.#open.values(),
      { type: 'text-start', id: ID },
      { type: 'text-delta', id: ID, delta: this.#hasSpoken ? `\n\n${own.text}` : own.text },
      { type: 'text-end', id: ID },
      { type: 'finish', ...endingOf(own) },
    ];
  }
}

export const streamedResult = (own: OwnReply): { stream: ReadableStream<StreamPart> } => ({
  stream: new ReadableStream({
    start(controller) {
      controller.enqueue({ type: 'stream-start', warnings: [] });
      for (const part of new StreamStandIn().close(own)) controller.enqueue(part);
      controller.close();
    },
  }),
});
