// What we do not know is checked: it is sent as it is, or not at all.
import { readTextFile, type Masker } from '@phpclaw/core';
import { isJson } from '../api.js';
import { parseJson } from '../body.js';
import { unreadable } from '../errors.js';
import { isSame } from '../fields.js';
import type { Outgoing } from '../outgoing.js';
import type { Planner } from './endpoint.js';

/** The vendor's own credentials, versions and paging. */
const OWN_PARAMETER =
  /^(?:key|api[-_](?:key|version)|access_token|sig|x-amz-.+|beta|\$?alt|limit|order|page(?:_?token)?|(?:after|before)(?:_id)?)$/i;
const WORD_OR_ID = /^[a-z][\w.:-]*$/i;

export async function refuseIfPrivate<Value>(masker: Masker, value: Value): Promise<Value> {
  if (isSame(value, await masker.hide(value))) return value;
  throw unreadable('it holds personal data or a secret, in a place where that cannot be masked');
}

/** `withPath` is for an endpoint that we do not know. */
export async function checkUrl(request: Outgoing, withPath: boolean): Promise<void> {
  const parameters = [...request.url.searchParams].filter(([name]) => !OWN_PARAMETER.test(name));
  const segments = withPath ? request.path.split('/').filter((segment) => segment && !WORD_OR_ID.test(segment)) : [];
  const texts = [...parameters.map(([name, value]) => ({ [name]: value })), ...segments.map(unescape)];
  if (texts.length > 0) await refuseIfPrivate(await request.masker(), texts);
}

/** Unlike `decodeURIComponent`, accepts a bare `%`. */
const unescape = (segment: string): string | null =>
  new URLSearchParams(`text=${segment.replace(/[+&]/g, encodeURIComponent)}`).get('text');

/** The text of a file or a body, parsed if it is JSON, so that guards see its fields' names. Nothing if it is binary. */
async function contentOf(blob: Blob, mediaType: string): Promise<unknown> {
  const text = readTextFile(new Uint8Array(await blob.arrayBuffer()), mediaType)?.text;
  return text && (parseJson(text) ?? text);
}

async function readBody(request: Outgoing): Promise<unknown> {
  const form = await request.form();
  if (!form) return contentOf(await request.blob(), request.headers.get('content-type') ?? '');
  const fields: unknown[] = [];
  for (const [name, value] of form) {
    if (request.setup.passFields.includes(name)) continue;
    fields.push(typeof value === 'string' ? { [name]: value } : [value.name, await contentOf(value, value.type)]);
  }
  return fields;
}

export const other: Planner = async (request) => {
  if (!request.hasBody) return {};
  let body = await readBody(request);
  if (isJson(body)) {
    request.call.body = body;
    body = Object.fromEntries(Object.entries(body).filter(([name]) => !request.setup.passFields.includes(name)));
  }
  const masker = await request.masker();
  const isCompressed = (request.headers.get('content-encoding') ?? 'identity') !== 'identity';
  if (isCompressed && masker.isEnforced) throw unreadable('its body is compressed');
  if (body) await refuseIfPrivate(masker, body);
  return {};
};
