// What Google serves beside `generateContent`.
import type { Masker } from '@phpclaw/core';
import { isJson, isListOfJson, type Json } from '../api.js';
import { unguardable } from '../errors.js';
import { hideFields } from '../fields.js';
import { gemini } from '../gemini/api.js';
import { cacheId } from '../gemini/request.js';
import { rewritingJson, type Planner } from './endpoint.js';
import { hidePrompt } from './model-call.js';

const WRAPPERS = ['generateContentRequest', 'generate_content_request'];

/** The body is a request's contents, or wraps a whole request. */
export const countTokens: Planner = async (request) => {
  const given = await request.json();
  const wrappers = WRAPPERS.filter((field) => isJson(given[field]));
  const body = { ...(await hidePrompt(request, gemini, given, wrappers)) };
  for (const field of wrappers) body[field] = await hidePrompt(request, gemini, given[field] as Json);
  return { body };
};

async function hideContent(masker: Masker, entry: Json, skipped: readonly string[]): Promise<Json> {
  const { content } = entry;
  const hidden = await hideFields(masker, entry, ['content', ...skipped]);
  if (!content) return hidden;
  // As a message, so that a picture among the parts is known for one.
  const [message] = await masker.hideChat([{ role: 'user', parts: isJson(content) ? content.parts : content }]);
  const { parts } = message!;
  return { ...hidden, content: isJson(content) ? { ...(await hideFields(masker, content, ['parts'])), parts } : parts };
}

/** One content, or a list of them in `requests` or, for Vertex AI's `:predict`, in `instances`. */
export const embedContents: Planner = async (request) => {
  const given = await request.json();
  const masker = await request.masker();
  const lists = ['requests', 'instances'].filter((field) => given[field] !== undefined);
  const body = { ...(await hideContent(masker, given, [...lists, ...request.setup.passFields])) };
  for (const field of lists) {
    const entries = given[field];
    if (!isListOfJson(entries)) throw unguardable(`"${field}" is not a list of objects`);
    const hidden: Json[] = [];
    for (const entry of entries) hidden.push(await hideContent(masker, entry, []));
    body[field] = hidden;
  }
  return { body: masker.withTypesAlone(body) };
};

/** A model will read a cache later, so it meets every guard, and its values are kept under its name. */
export const createCache: Planner = async (request) => {
  const prompt = gemini.read(await request.json());
  const masker = await request.masker();
  const admitted = prompt.rebuild(await masker.admit(prompt.messages));
  const body = await hideFields(masker, admitted, [...gemini.promptFields, ...request.setup.passFields]);
  const receive = rewritingJson(async (created) => {
    if (typeof created.name === 'string') await masker.keep(cacheId(created.name));
    return masker.restore(created);
  });
  return { body, receive };
};
