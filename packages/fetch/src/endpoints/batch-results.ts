import { exactJson, GuardException, type Masker } from '@phpclaw/core';
import { isJson, isListOfJson, type Api, type Json } from '../api.js';
import { parseJson, readText, withBody } from '../body.js';
import { chat } from '../chat/api.js';
import { completions } from '../completions/api.js';
import { errorBody } from '../errors.js';
import { messages } from '../messages/api.js';
import type { Outgoing } from '../outgoing.js';
import { responses } from '../responses/api.js';
import { rewritingJson, type Planner } from './endpoint.js';
import { checkLateReply } from './stored.js';

const APIS_BY_OBJECT = new Map<unknown, Api>([
  ['chat.completion', chat],
  ['response', responses],
  ['text_completion', completions],
]);

const PLACEHOLDER = /<[A-Z][A-Z\d_]{0,31}_[a-zA-Z\d]{1,32}>/;

/** OpenAI's results are in a file whose id only the batch tells. */
async function followBatch({ setup, call, signal }: Outgoing, batch: Json): Promise<Json> {
  const masker = await setup.adapter.masker({ context: call.context, signal }, call);
  const { id, input_file_id: input, output_file_id: output, error_file_id: errors } = batch;
  const known: unknown[] = [];
  for (const given of [id, input]) if (typeof given === 'string' && (await masker.recall(given))) known.push(given);
  if (known.length === 0) return batch;
  const files = known.includes(input) ? [output, errors] : [];
  for (const kept of [...known, ...files]) if (typeof kept === 'string') await masker.keep(kept);
  return masker.restore(batch);
}

/** For one batch, or a list of them. */
export const retrieveBatch: Planner = (request) => {
  const receive = rewritingJson(async (reply) => {
    if (!isListOfJson(reply.data)) return followBatch(request, reply);
    return { ...reply, data: await Promise.all(reply.data.map((batch) => followBatch(request, batch))) };
  });
  return Promise.resolve({ receive });
};

/** A reply that is blocked becomes a failed request, so that the other results still arrive. */
async function checkResult(request: Outgoing, masker: Masker, { result, response, ...rest }: Json): Promise<Json> {
  const line = masker.restore(rest);
  try {
    if (isJson(result) && isJson(result.message) && isListOfJson(result.message.content))
      return { ...line, result: { ...result, message: await checkLateReply(request, messages, result.message) } };
    if (!isJson(response) || !isJson(response.body)) return { ...line, result, response };
    const api = APIS_BY_OBJECT.get(response.body.object ?? ('choices' in response.body && 'chat.completion'));
    const body = api ? await checkLateReply(request, api, response.body) : response.body;
    return { ...line, response: { ...response, body } };
  } catch (error) {
    if (!(error instanceof GuardException)) throw error;
    if (result) return { ...line, result: { type: 'errored', error: errorBody(error) } };
    return { ...line, response: null, error: { code: error.code, message: error.message } };
  }
}

async function beginsAsBatch(response: Response): Promise<boolean> {
  const reader = (response.clone().body as ReadableStream<Uint8Array> | null)?.getReader();
  const start = new TextDecoder().decode((await reader?.read())?.value);
  // This settles only once the other copy has been read.
  reader?.cancel().catch(() => {});
  return start.startsWith('{') && start.includes('"custom_id"');
}

/** Anthropic's results, or the content of any file of OpenAI's. */
export const downloadResults: Planner = async (request, id) => {
  const masker = await request.masker();
  const isKnown = await masker.recall(id);

  async function receive(response: Response): Promise<Response> {
    if (!isKnown && !(await beginsAsBatch(response))) return response;
    const lines: string[] = [];
    for (const line of (await readText(response)).split('\n')) {
      const result = parseJson(line);
      lines.push(isJson(result) ? exactJson.stringify(await checkResult(request, masker, result)) : line);
    }
    const text = lines.join('\n');
    if (!isKnown && PLACEHOLDER.test(text))
      console.warn(
        "phpclaw: A batch's results hold placeholders that are not known here. Pass the exchange that sent it.",
      );
    return withBody(response, text);
  }

  return { receive };
};
