import type { OwnReply } from '@phpclaw/core';
import { isJson, isListOfJson, type Json, type StandIn } from '../api.js';
import { afterSaid } from '../stand-in.js';
import { partsOf } from './parts.js';

function wantsStructure(request: Json): boolean {
  const config = request.generationConfig ?? request.generation_config;
  return isJson(config) && (config.responseMimeType ?? config.response_mime_type ?? 'text/plain') !== 'text/plain';
}

export function candidateStandIn(request: Json, model: string): StandIn | undefined {
  if (wantsStructure(request)) return undefined;
  let hasSpoken = false;
  const reply = (own: OwnReply): Json => ({
    candidates: [
      { index: 0, content: { role: 'model', parts: [{ text: afterSaid(hasSpoken, own) }] }, finishReason: 'STOP' },
    ],
    usageMetadata: { promptTokenCount: 0, candidatesTokenCount: 0, totalTokenCount: 0 },
    modelVersion: model,
    phpclaw_blocked: own.blocked,
  });
  return {
    whole: reply,
    note({ candidates }) {
      const { content } = (isListOfJson(candidates) && candidates[0]) || {};
      hasSpoken ||= isJson(content) && partsOf(content).some(({ text, thought }) => text && !thought);
    },
    close: (own) => [reply(own)],
  };
}
