import type { OwnReply } from '@phpclaw/core';
import { isJson, isListOfJson, type Json, type StandIn } from '../api.js';
import { afterSaid, newId, OWN_ID, secondsNow } from '../stand-in.js';

/** The vendor has no response of such an id, so the id also says which one came before it. */
const OWN_RESPONSE = new RegExp(`^resp_${OWN_ID}[0-9a-f]{32}`);

const NO_USAGE = {
  ...{ input_tokens: 0, output_tokens: 0, total_tokens: 0 },
  ...{ input_tokens_details: { cached_tokens: 0 }, output_tokens_details: { reasoning_tokens: 0 } },
};

const isOwnItem = ({ id }: Json): boolean => typeof id === 'string' && id.startsWith(`msg_${OWN_ID}`);

/** The request without the ids of our own replies, which the vendor would look for in vain. */
export function withoutOwnIds(request: Json): Json {
  const { previous_response_id: previous, input } = request;
  const copy = { ...request };
  if (typeof previous === 'string') copy.previous_response_id = previous.replace(OWN_RESPONSE, '') || undefined;
  if (isListOfJson(input) && input.some(isOwnItem))
    copy.input = input.flatMap((item) => (isOwnItem(item) ? (item.content ? { ...item, id: undefined } : []) : item));
  return copy;
}

const textPart = (text: string): Json => ({ type: 'output_text', text, annotations: [], logprobs: [] });

const message = (text: string): Json => ({
  ...{ id: newId('msg_'), type: 'message', role: 'assistant', status: 'completed' },
  content: [textPart(text)],
});

/** Ends a message whose text has been sent. */
function closing(item: Json, output_index: number): Json[] {
  const parts = item.content as Json[];
  const place = { item_id: item.id, output_index, content_index: parts.length - 1 };
  return [
    { type: 'response.output_text.done', ...place, text: parts.at(-1)!.text, logprobs: [] },
    { type: 'response.content_part.done', ...place, part: parts.at(-1) },
    { type: 'response.output_item.done', output_index, item },
  ];
}

export function responseStandIn(request: Json, model: string): StandIn | undefined {
  const format = isJson(request.text) && request.text.format;
  if (isJson(format) && format.type !== 'text') return undefined;
  const { previous_response_id: previous } = withoutOwnIds(request);
  const id = newId('resp_') + (typeof previous === 'string' ? previous : '');
  const about = { id, object: 'response', created_at: secondsNow(), model, error: null, incomplete_details: null };
  const settings = { parallel_tool_calls: true, tool_choice: 'auto', tools: [] };
  const completed = (output: Json[], { blocked }: OwnReply): Json => ({
    ...{ ...about, ...settings, status: 'completed', output },
    ...{ usage: NO_USAGE, phpclaw_blocked: blocked },
  });

  /** The items that the client knows of, and the texts of those which have not ended. */
  const items: Json[] = [];
  const open = new Map<number, string[]>();
  let [sent, hasSpoken] = [0, false];

  return {
    whole: (own) => completed([message(own.text)], own),
    note(event) {
      const {
        type,
        item,
        delta,
        output_index: at,
        content_index: part = 0,
      } = event as Json & Record<`${string}_index`, number>;
      sent++;
      if (isJson(item)) items[at!] = item;
      if (type === 'response.output_item.added') open.set(at!, []);
      if (type === 'response.output_item.done') open.delete(at!);
      const texts = open.get(at!);
      if (type !== 'response.output_text.delta' || !texts) return;
      texts[part] = (texts[part] ?? '') + (delta as string);
      hasSpoken ||= Boolean(delta);
    },
    close(own) {
      const events: Json[] = [];
      if (sent === 0)
        events.push({
          type: 'response.created',
          response: { ...about, ...settings, status: 'in_progress', output: [] },
        });
      for (const [at, texts] of open) {
        // Clients put the reply together from these, so they must hold what was sent, and nothing else.
        const content = Array.from(texts, (text = '') => textPart(text));
        const item = (items[at] = {
          ...items[at],
          status: 'incomplete',
          ...(items[at]!.type === 'message' && { content }),
        });
        events.push(
          ...(content.length > 0 ? closing(item, at) : [{ type: 'response.output_item.done', output_index: at, item }]),
        );
      }
      const [delta, output_index] = [afterSaid(hasSpoken, own), items.length];
      const item = message(delta);
      const place = { item_id: item.id, output_index, content_index: 0 };
      events.push(
        { type: 'response.output_item.added', output_index, item: { ...item, status: 'in_progress', content: [] } },
        { type: 'response.content_part.added', ...place, part: textPart('') },
        { type: 'response.output_text.delta', ...place, delta, logprobs: [] },
        ...closing(item, output_index),
        { type: 'response.completed', response: completed([...items.filter(isJson), item], own) },
      );
      return events.map((event, at) => ({ ...event, sequence_number: sent + at }));
    },
  };
}
