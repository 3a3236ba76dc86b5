import { isJson, type Json, type StandIn } from '../api.js';
import { afterSaid, newId } from '../stand-in.js';

const ENDING = { stop_reason: 'end_turn', stop_sequence: null };

export function messageStandIn(request: Json, model: string): StandIn | undefined {
  if (request.output_format ?? (isJson(request.output_config) && request.output_config.format)) return undefined;
  const usage = { input_tokens: 0, output_tokens: 0 };
  const message = { id: newId('msg_'), type: 'message', role: 'assistant', model, usage };
  /** The type of each block that has begun and not ended, by its index. */
  const open = new Map<unknown, unknown>();
  let [hasBegun, hasSpoken, blocks] = [false, false, 0];

  return {
    whole: ({ text, blocked }) => ({
      ...message,
      content: [{ type: 'text', text }],
      ...ENDING,
      phpclaw_blocked: blocked,
    }),
    note({ type, index, content_block: block, delta }) {
      hasBegun ||= type === 'message_start';
      hasSpoken ||= isJson(delta) && Boolean(delta.text);
      if (type === 'content_block_stop') open.delete(index);
      if (type !== 'content_block_start') return;
      open.set(index, (block as Json).type);
      blocks++;
    },
    close(own) {
      const events: Json[] = [];
      if (!hasBegun) events.push({ type: 'message_start', message: { ...message, content: [], stop_reason: null } });
      const [index = blocks] = [...open].findLast(([, type]) => type === 'text') ?? [];
      for (const other of open.keys()) if (other !== index) events.push({ type: 'content_block_stop', index: other });
      if (!open.has(index))
        events.push({ type: 'content_block_start', index, content_block: { type: 'text', text: '' } });
      return [
        ...events,
        { type: 'content_block_delta', index, delta: { type: 'text_delta', text: afterSaid(hasSpoken, own) } },
        { type: 'content_block_stop', index },
        { type: 'message_delta', delta: ENDING, usage: { output_tokens: 0 }, phpclaw_blocked: own.blocked },
        { type: 'message_stop' },
      ];
    },
  };
}
