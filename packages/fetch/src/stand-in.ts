import { ownReplyTo, type OwnReply } from '@phpclaw/core';
import type { Api, Json, Manner } from './api.js';
import { writeJson } from './body.js';

export const OWN_ID = 'phpclaw_';

export const newId = (kind: string): string => kind + OWN_ID + crypto.randomUUID().replaceAll('-', '');

export const secondsNow = (): number => Math.floor(Date.now() / 1000);

/** What has left already cannot be taken back, so the words follow it as a paragraph of their own. */
export const afterSaid = (hasSpoken: boolean, { text }: OwnReply): string => (hasSpoken ? `\n\n${text}` : text);

/** Gives the whole response for a block, if the application has words for it and the request can take words. */
export function answerInPlace(error: unknown, api: Api, request: Json, manner: Manner): Response | undefined {
  const own = ownReplyTo(error);
  const standIn = own && api.standIn(request, manner.model);
  if (!standIn) return undefined;
  const framing = manner.framing?.();
  if (!framing) return new Response(writeJson(standIn.whole(own)), { headers: { 'content-type': 'application/json' } });
  const events = standIn.close(own).map((event) => framing.write(event));
  const body = events.join('') + framing.close() + (standIn.trailer ?? '');
  return new Response(body, { headers: { 'content-type': framing.contentType } });
}
