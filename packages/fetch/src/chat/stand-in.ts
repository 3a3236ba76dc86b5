import { isJson, isListOfJson, type Json, type StandIn } from '../api.js';
import { afterSaid, newId, secondsNow } from '../stand-in.js';

/** How Chat Completions and the legacy Completions differ. */
type Shape = { whole: string; chunk: string; message(text: string): Json; delta(text?: string): Json };

export const CHAT: Shape = {
  whole: 'chat.completion',
  chunk: 'chat.completion.chunk',
  message: (content) => ({ message: { role: 'assistant', content, refusal: null } }),
  delta: (content) => ({ delta: content ? { role: 'assistant', content } : {} }),
};

export const LEGACY: Shape = {
  whole: 'text_completion',
  chunk: 'text_completion',
  message: (text) => ({ text }),
  delta: (text = '') => ({ text }),
};

const NO_USAGE = { prompt_tokens: 0, completion_tokens: 0, total_tokens: 0 };

export function choicesStandIn(shape: Shape, request: Json, model: string): StandIn | undefined {
  if (isJson(request.response_format) && request.response_format.type !== 'text') return undefined;
  const about: Json = { id: newId('chatcmpl-'), created: secondsNow(), model };
  /** For each choice that the client knows of, whether it has any text. */
  const hasSpoken = new Map<unknown, boolean>([[0, false]]);
  return {
    trailer: 'data: [DONE]\n\n',
    whole: ({ text, blocked }) => ({
      ...about,
      object: shape.whole,
      choices: [{ index: 0, ...shape.message(text), logprobs: null, finish_reason: 'stop' }],
      usage: NO_USAGE,
      phpclaw_blocked: blocked,
    }),
    note({ id, choices }) {
      about.id = id || about.id;
      for (const { index = 0, delta, text } of isListOfJson(choices) ? choices : [])
        hasSpoken.set(index, Boolean(hasSpoken.get(index) || text || (isJson(delta) && delta.content)));
    },
    close(own) {
      const chunk = (choices: Json[]): Json => ({
        ...about,
        object: shape.chunk,
        choices,
        phpclaw_blocked: own.blocked,
      });
      const all = [...hasSpoken];
      return [
        chunk(all.map(([index, spoke]) => ({ index, ...shape.delta(afterSaid(spoke, own)), finish_reason: null }))),
        chunk(all.map(([index]) => ({ index, ...shape.delta(), finish_reason: 'stop' }))),
      ];
    },
  };
}
