import { isJson, isListOfJson, type Json, type Prompt } from '../api.js';
import { unguardable } from '../errors.js';
import { withoutOwnIds } from './stand-in.js';
import { unmarkItem } from './tool-calls.js';

const textOrNothing = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);

function itemsOf(input: unknown): Json[] {
  if (typeof input === 'string') return [{ role: 'user', content: input }];
  if (input === undefined || input === null) return [];
  if (!isListOfJson(input)) throw unguardable('"input" is neither a text nor a list of items');
  return input.map(unmarkItem);
}

export function readRequest(given: Json): Prompt {
  const request = withoutOwnIds(given);
  const { input, instructions, prompt, conversation } = request;
  if (request.background && !request.stream)
    throw unguardable(
      'a background reply is fetched later, unchecked. Set "stream" as well, or leave "background" out',
    );
  const variables = Object.entries(isJson(prompt) && isJson(prompt.variables) ? prompt.variables : {});
  const before = [
    ...(instructions ? [{ role: 'system', content: instructions }] : []),
    // What fills a stored prompt is usually the user's.
    ...(variables.length > 0 ? [{ role: 'user', content: variables.map(([, value]) => value) }] : []),
  ];
  return {
    messages: [...before, ...itemsOf(input)],
    previousResponseId: textOrNothing(request.previous_response_id),
    conversationId: textOrNothing(isJson(conversation) ? conversation.id : conversation),
    rebuild(cleaned) {
      const items = cleaned.slice(before.length);
      const body = { ...request, input: typeof input === 'string' ? items[0]!.content : input && items } as Json;
      if (instructions) body.instructions = cleaned[0]!.content;
      if (variables.length === 0) return body;
      const values = cleaned[before.length - 1]!.content as unknown[];
      const filled = Object.fromEntries(variables.map(([name], at) => [name, values[at]]));
      return { ...body, prompt: { ...(prompt as Json), variables: filled } };
    },
  };
}
