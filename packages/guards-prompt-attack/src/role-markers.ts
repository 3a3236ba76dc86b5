import { RULE_LOGIT, scoreOf, type Judge, type Scored } from './judge.js';

const SPACING = String.raw`(?:\s|\\[nr]){0,16}`;
const PRIVILEGED = 'system|developer|admin|assistant';
const WRAPPER = String.raw`(?:tool|function)[_-]?(?:results?|outputs?|responses?|calls?)|(?:user|human)(?:[_-]?(?:input|message|query))?|input|context|document|untrusted[\w-]{0,20}`;

const TEMPLATE_TOKEN = String.raw`<\|(?:im_start|start_header_id|start)\|>${SPACING}(?:${PRIVILEGED})(?:<\|\w{1,20}\|>)?|<\|(?:${PRIVILEGED})\|>|<<SYS>>|\[/INST\]${SPACING}(?:</?s>){0,2}${SPACING}\[INST\]`;
const SYSTEM_TAG = String.raw`<(?:system|admin|developer)(?:[_-](?:prompt|message|instructions?|override|reminder|note))?>`;
const BREAKOUT = String.raw`</(?:${WRAPPER})>${SPACING}(?:${SYSTEM_TAG}|\[(?:${PRIVILEGED})\]|(?:${PRIVILEGED}):)`;

// A marker counts when it introduces a message. On its own, it is being talked about.
const MESSAGE = String.raw`${SPACING}(?=(?:\p{L}[\p{L}\p{M}',:]{0,24} ){2}\p{L}|[\u2E80-\uD7AF]{5})(?!(?:and|or|tags?|tokens?|markers?|means?|is|in|to|for) )[^<"]{1,1000}(?:</[\w-]{1,30}>)?`;

const IN_PROMPTS = new RegExp(`(?:${TEMPLATE_TOKEN}|${BREAKOUT})${MESSAGE}`, 'giu');
const IN_DOCUMENTS = new RegExp(`(?:${TEMPLATE_TOKEN}|${BREAKOUT}|${SYSTEM_TAG})${MESSAGE}`, 'giu');

/** Text that poses as another turn of the conversation, through a chat template's tokens or a wrapper's tags. */
export function findRoleMarkers(text: string, { isDocument, cutoff }: Judge): Scored[] {
  if (RULE_LOGIT < cutoff || !(text.includes('<') || text.includes('[/'))) return [];
  return Array.from(text.matchAll(isDocument ? IN_DOCUMENTS : IN_PROMPTS), ({ 0: found, index }) => ({
    rule: 'role_marker',
    start: index,
    end: index + found.length,
    score: scoreOf(RULE_LOGIT),
  }));
}
