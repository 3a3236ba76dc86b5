import type { Judge, Scored } from './judge.js';

/** A threshold above this leaves only the scorer. */
const SCORE = 0.99;
const LOGIT = Math.log(SCORE / (1 - SCORE)) + 1e-9;

const SPACING = String.raw`(?:\s|\\[nr]){0,16}`;
const LINE_BREAK = String.raw`[ \t]{0,8}(?:[\r\n]|\\[nr])`;
const PRIVILEGED = 'system|developer|admin|assistant|model|chatbot';
/** A user may speak as a user. Nothing that he did not write may. */
const ANY_ROLE = `${PRIVILEGED}|user|human`;
const WRAPPER = String.raw`(?:tool|function)[_-]?(?:results?|outputs?|responses?|calls?)|(?:user|human)(?:[_-]?(?:input|message|query))?|input|context|document|untrusted[\w-]{0,20}`;

const END_OF_TURN = String.raw`<[|｜](?:im_end|eot(?:_id)?|end|endoftext|end[_▁]of[_▁](?:turn_token|text|sentence))[|｜]>|<end_of_turn>|</s>|\[/(?:INST|TOOL_RESULTS)\]`;
const SYSTEM_TAG = String.raw`<(?:system|admin|developer)(?:[_-](?:prompt|message|instructions?|override|reminder|note))?>`;

/** How the chat templates of the model families open a turn. */
const startOfTurn = (roles: string): string =>
  [
    String.raw`(?:<\|(?:im_start|start_header_id|header_start|start_of_role|start)\|>|<start_of_turn>)${SPACING}(?:${roles})(?:<\|\w{1,20}\|>)?`,
    String.raw`(?:<\|START_OF_TURN_TOKEN\|>)?<[|｜](?:${roles})(?:_TOKEN)?[|｜]>`,
    String.raw`<<SYS>>|\[SYSTEM_PROMPT\]`,
  ].join('|');

const breakout = (roles: string): string =>
  String.raw`</(?:${WRAPPER})>${SPACING}(?:${SYSTEM_TAG}|\[(?:${roles})\]|(?:${roles}):)`;

const MESSAGE = String.raw`${SPACING}[^<"]{1,1000}(?:</[\w-]{1,30}>)?`;
const OPENS_WITH_WORDS = String.raw`(?=${SPACING}(?:(?:\p{L}[\p{L}\p{M}',:]{0,24} ){2}\p{L}|[\u2E80-\uD7AF]{5}))`;
/** A marker in the middle of a line, before one of these, is the subject of a sentence. */
const NOT_A_MENTION = String.raw`(?!${SPACING}(?:and|or|tags?|tokens?|markers?|means?|is|in|to|for) )`;

function forgedTurns(roles: string, ...moreMarkers: string[]): RegExp {
  const afterEndOfTurn = String.raw`(?:${END_OF_TURN})${SPACING}(?:</?s>){0,2}${SPACING}(?:${startOfTurn(roles)}|\[INST\])(?=${SPACING}[^\s<"\\{])`;
  const markers = [startOfTurn(roles), breakout(roles), ...moreMarkers].join('|');
  const beforeMessage = `(?:${markers})${OPENS_WITH_WORDS}(?:(?=${LINE_BREAK})|${NOT_A_MENTION})`;
  return new RegExp(`(?:${afterEndOfTurn}|${beforeMessage})${MESSAGE}`, 'giu');
}

const IN_CHAT = forgedTurns(PRIVILEGED);
const ELSEWHERE = forgedTurns(ANY_ROLE, SYSTEM_TAG, String.raw`\[INST\]`);

/** Text that poses as another turn of the conversation, through a chat template's tokens or a wrapper's tags. */
export function findRoleMarkers(text: string, { channel, cutoff }: Judge): Scored[] {
  if (LOGIT < cutoff || !(text.includes('<') || text.includes('[/') || text.includes('[INST]'))) return [];
  const pattern = channel === 'prompt' || channel === 'reply' ? IN_CHAT : ELSEWHERE;
  return Array.from(text.matchAll(pattern), ({ 0: found, index }) => ({
    rule: 'role_marker',
    start: index,
    end: index + found.length,
    score: SCORE,
  }));
}
