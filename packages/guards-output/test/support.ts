import fc from 'fast-check';

/** What leaves a filter that is fed these chunks. */
export async function streamed(filter, chunks) {
  let text = '';
  for await (const part of ReadableStream.from(chunks).pipeThrough(filter)) text += part;
  return text;
}

export const chunkSizes = fc.array(fc.oneof(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 300 })), {
  minLength: 1,
});

export function cut(text, sizes) {
  const chunks = [];
  for (let at = 0; at < text.length; at += chunks.at(-1).length)
    chunks.push(text.slice(at, at + sizes[chunks.length % sizes.length]));
  return chunks;
}

export const PROSE =
  'Thank you for waiting! The lamp that you chose (the brass one) left our workshop on Monday, and should be with you by Friday.\n\nIf it has not come by then, write to us: we will find out what happened, and send another. ';

/** The most that a guard holds back of a text that comes a character at a time. */
export function mostHeld(guard, text) {
  const context = { stream: { offset: 0 } };
  return Math.max(...[...text].map((_, at) => at + 1 - guard.pending(text.slice(0, at + 1), context)));
}
