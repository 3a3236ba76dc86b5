import type { Masker } from '@phpclaw/core';
import { holdsTokens, type Json } from '../api.js';
import { unreadable } from '../errors.js';
import { hideFields } from '../fields.js';
import type { Planner } from './endpoint.js';

/** The body of a request for embeddings or a moderation. Neither reply holds any text to restore. */
export async function maskInput(masker: Masker, body: Json, passFields: readonly string[]): Promise<Json> {
  if (holdsTokens(body.input) && masker.isEnforced) throw unreadable('its "input" is given as tokens, and not as text');
  // As a message's content, so that a picture among the inputs is known for one.
  const [hidden] = await masker.hideChat([{ role: 'user', content: body.input }]);
  return hideFields(masker, { ...body, input: masker.withTypesAlone(hidden!.content) }, ['input', ...passFields]);
}

export const embeddings: Planner = async (request) => {
  const body = await request.json();
  return { body: await maskInput(await request.masker(), body, request.setup.passFields) };
};
