import type { Masker } from '@phpclaw/core';
import { holdsTokens, type Json } from '../api.js';
import { unreadable } from '../errors.js';
import { hideFields } from '../fields.js';
import type { Planner } from './endpoint.js';

const PLACEHOLDER = /<([A-Z\d_]{1,32})_[a-zA-Z\d]{1,32}>/g;

/** Vectors must compare across callers, so `<EMAIL>` stands for every address. */
function withTypesAlone(masker: Masker, input: unknown): unknown {
  if (Array.isArray(input)) return input.map((item) => withTypesAlone(masker, item));
  if (typeof input === 'string')
    return input.replace(PLACEHOLDER, (found, type) => (masker.restore(found) === found ? found : `<${type}>`));
  const isPart = typeof input === 'object' && input !== null && Object.getPrototypeOf(input) === Object.prototype;
  if (!isPart) return input;
  return Object.fromEntries(Object.entries(input).map(([key, value]) => [key, withTypesAlone(masker, value)]));
}

/** The body of a request for embeddings or a moderation. Neither reply holds any text to restore. */
export async function maskInput(masker: Masker, body: Json, passFields: readonly string[]): Promise<Json> {
  if (holdsTokens(body.input) && masker.isEnforced) throw unreadable('its "input" is given as tokens, and not as text');
  // As a message's content, so that a picture among the inputs is known for one.
  const [hidden] = await masker.hideChat([{ role: 'user', content: body.input }]);
  return hideFields(masker, { ...body, input: withTypesAlone(masker, hidden!.content) }, ['input', ...passFields]);
}

export const embeddings: Planner = async (request) => {
  const body = await request.json();
  return { body: await maskInput(await request.masker(), body, request.setup.passFields) };
};
