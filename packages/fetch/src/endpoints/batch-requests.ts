import { exactJson, GuardException, readTextFile, type Masker } from '@phpclaw/core';
import { isJson, isListOfJson, type Json } from '../api.js';
import { parseJson } from '../body.js';
import { chat } from '../chat/api.js';
import { completions } from '../completions/api.js';
import { unguardable } from '../errors.js';
import { hideFields, isSame, promptFields, readPrompt } from '../fields.js';
import { messages } from '../messages/api.js';
import type { Outgoing } from '../outgoing.js';
import { responses } from '../responses/api.js';
import { maskInput } from './embeddings.js';
import type { Planner } from './endpoint.js';
import { keepingId } from './stored.js';
import { other, refuseIfPrivate } from './other.js';

const APIS = [chat, responses, messages, completions];
const TAKES_INPUT = /\/(?:embeddings|moderations)$/;

async function maskBody(masker: Masker, path: string, body: Json, passFields: readonly string[]): Promise<Json> {
  if (TAKES_INPUT.test(path)) return maskInput(masker, body, passFields);
  const api = APIS.find((known) => known.path.test(path));
  if (!api) return refuseIfPrivate(masker, body);
  const prompt = readPrompt(api, body);
  const continued = prompt.previousResponseId ?? prompt.conversationId;
  if (continued !== undefined) await masker.recall(continued);
  const admitted = prompt.rebuild(await masker.admit(prompt.messages));
  return hideFields(masker, admitted, [...promptFields(api), ...passFields]);
}

/** One request of a batch, whose body is in `field`. A block says which request it was, since it stops them all. */
async function maskEntry(request: Outgoing, entry: unknown, field: string, path: unknown, at: number): Promise<Json> {
  const masker = await request.masker();
  const { passFields } = request.setup;
  try {
    if (!isJson(entry) || !isJson(entry[field])) throw unguardable(`it is not a JSON object with a "${field}"`);
    const body = await maskBody(masker, String(path), entry[field], passFields);
    return await hideFields(masker, { ...entry, [field]: body }, [field, 'method', 'url', ...passFields]);
  } catch (error) {
    if (error instanceof GuardException) error.message = `Request ${at + 1} of the batch: ${error.message}`;
    throw error;
  }
}

/** Anthropic takes the requests in the body. */
export const createMessageBatch: Planner = async (request) => {
  const given = await request.json();
  if (!isListOfJson(given.requests)) throw unguardable('"requests" is not a list of requests');
  const requests: Json[] = [];
  for (const [at, entry] of given.requests.entries())
    requests.push(await maskEntry(request, entry, 'params', '/messages', at));
  const masker = await request.masker();
  const body = await hideFields(masker, { ...given, requests }, ['requests', ...request.setup.passFields]);
  return { body, receive: keepingId(masker) };
};

async function maskLine(request: Outgoing, line: string, at: number): Promise<string> {
  // A byte order mark and a carriage return count as spaces, and stay.
  const json = line.trim();
  if (!json) return line;
  const entry = parseJson(json);
  // Without a "url", as Mistral and Gemini have it, the endpoint is named only when the batch is made.
  const path = isJson(entry) && (entry.url ?? (isJson(entry.body) && 'messages' in entry.body && '/chat/completions'));
  const masked = await maskEntry(request, entry, 'body', path, at);
  return isSame(entry, masked) ? line : line.replace(json, () => exactJson.stringify(masked));
}

async function maskFile(request: Outgoing, given: File): Promise<File> {
  const file = readTextFile(new Uint8Array(await given.arrayBuffer()));
  if (!file) throw unguardable('its batch file is not JSON Lines, or is compressed');
  const lines: string[] = [];
  for (const [at, line] of file.text.split('\n').entries()) lines.push(await maskLine(request, line, at));
  const text = lines.join('\n');
  return text === file.text ? given : new File([file.toBytes(text)], given.name, { type: given.type });
}

/** OpenAI takes them as a file. Any other upload cannot be masked. */
export const uploadFile: Planner = async (request, id) => {
  const form = await request.form();
  if (form?.get('purpose') !== 'batch') return other(request, id);
  const masker = await request.masker();
  const body = new FormData();
  let isChanged = false;
  for (const [name, value] of form) {
    await refuseIfPrivate(masker, { [name]: typeof value === 'string' ? value : value.name });
    const masked = typeof value === 'string' ? value : await maskFile(request, value);
    isChanged ||= masked !== value;
    body.append(name, masked);
  }
  return { body: isChanged ? body : undefined, receive: keepingId(masker) };
};
