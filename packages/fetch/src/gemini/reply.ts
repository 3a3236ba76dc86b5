import { exactJson } from '@phpclaw/core';
import type { Rewritten } from '../annotations.js';
import { isJson, type Json, type Step } from '../api.js';
import { judgeCalls, type Call } from '../calls.js';
import { explainWithheld, isSuccess, type Reasons } from '../endings.js';
import { checkOtherFields } from '../other-fields.js';
import { checkFields, checkPart } from '../texts.js';
import { moveSegments, noteGrounding } from './grounding.js';
import { callIn, countCalls, partsOf, standInId } from './parts.js';

export type Candidate = { index?: number; content?: Json; finishReason?: string | number } & Json;

type Usage = Partial<
  Record<`${'prompt' | 'toolUsePrompt' | 'candidates' | 'thoughts' | 'cachedContent'}TokenCount`, number>
>;

export const REASONS: Reasons = {
  success: ['stop'],
  cut: `max_tokens continuation safety recitation language blocklist prohibited_content spii model_armor escalation
    malformed_function_call malformed_response unexpected_tool_call too_many_tool_calls missing_thought_signature
    image_safety image_prohibited_content image_recitation image_other no_image pup_limited_disabled other
    finish_reason_unspecified`.split(/\s+/),
};

/** Google's generated clients ask for `enum-encoding=int`. */
const STOP_AS_NUMBER = 1;

const CALL_FIELDS = ['functionCall', 'function_call'];

function asCall(call: Json, number: number): Call {
  return {
    id: (call.id as string | undefined) || standInId(call.name, number),
    name: call.name as string,
    args: exactJson.stringify(call.args ?? {}),
    allow: (args) => (call.args &&= exactJson.parse(args)),
    rename: ({ name, args }) => Object.assign(call, { name, args: exactJson.parse(args) }),
  };
}

/** Judges the calls of all candidates in place, and takes them out of one that did not succeed. */
export async function finishCandidates(
  step: Step,
  candidates: Candidate[],
  request: Json,
  usage: unknown,
): Promise<void> {
  const callsBefore = countCalls(request);
  const calls: Call[] = [];
  for (const candidate of candidates) {
    const parts = partsOf(candidate.content);
    const own = parts.map(callIn).filter(isJson);
    if (own.length === 0) continue;
    if (candidate.finishReason === STOP_AS_NUMBER || isSuccess(REASONS, candidate.finishReason))
      calls.push(...own.map((call, at) => asCall(call, callsBefore + at)));
    else {
      candidate.content!.parts = parts.filter((part) => !callIn(part));
      Object.assign(candidate, explainWithheld(REASONS, candidate.finishReason));
    }
  }
  const counts = (usage ?? {}) as Usage;
  const tokens = {
    input: (counts.promptTokenCount ?? 0) + (counts.toolUsePromptTokenCount ?? 0),
    output: (counts.candidatesTokenCount ?? 0) + (counts.thoughtsTokenCount ?? 0),
    cacheRead: counts.cachedContentTokenCount,
  };
  await judgeCalls(step, calls, { tokens });
}

/** Checks all of a part but its text and a call's arguments. */
export async function checkBesideText(step: Step, part: Json): Promise<Json> {
  const call = callIn(part);
  if (call) await checkOtherFields(step, call, ['name', 'args', 'partialArgs']);
  const { text, ...rest } = part;
  if (call || typeof text === 'string') return checkOtherFields(step, part, ['text', ...CALL_FIELDS]);
  const checked = await checkPart(step, text === undefined ? rest : part);
  // Google has run this call already.
  if (isJson(checked.toolCall) && isJson(checked.toolCall.args))
    checked.toolCall.args = await step.structure(checked.toolCall.args);
  return checked;
}

async function checkCandidate(step: Step, candidate: Candidate): Promise<void> {
  const texts: Rewritten[] = [];
  const parts: Json[] = [];
  for (const [at, given] of partsOf(candidate.content).entries()) {
    const part = await checkBesideText(step, given);
    parts.push(part);
    const { text: written } = part;
    if (typeof written !== 'string') continue;
    const shown = part.thought ? (await checkFields(step, { content: written })).content : await step.answer(written);
    [part.text, texts[at]] = [shown, { written, shown }];
  }
  const hasParts = Boolean(candidate.content?.parts);
  if (hasParts) await checkOtherFields(step, Object.assign(candidate.content!, { parts }), ['parts']);
  await noteGrounding(step, candidate);
  await checkOtherFields(step, candidate, hasParts ? ['content'] : []);
  moveSegments(candidate, (part) => texts[part]);
}

export async function checkReply(step: Step, reply: Json, request: Json): Promise<Json> {
  const candidates = (reply.candidates ?? []) as Candidate[];
  for (const candidate of candidates) await checkCandidate(step, candidate);
  await checkOtherFields(step, reply, ['candidates']);
  await finishCandidates(step, candidates, request, reply.usageMetadata);
  return reply;
}
