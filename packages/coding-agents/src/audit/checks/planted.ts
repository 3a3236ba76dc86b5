import type { Match } from '@phpclaw/core';
import { PromptAttackGuard } from '@phpclaw/guards-prompt-attack';
import type { AuditedFile } from '../audited-file.js';

/** The guard tells an instruction file by its path, and the audit knows more of them than the guard does. */
const AS_INSTRUCTIONS = { stage: 'context', path: 'AGENTS.md' } as const;
/** Skills that direct other agents often score a little over the guard's own threshold. */
const SURE = 0.85;
/** An address, a secret, secrecy or a safeguard. With one of these in the passage, the guard's threshold is enough. */
const AT_STAKE =
  /:\/\/|\w@\w|~\/|\.env\b|\b(?:curl|wget|upload|credentials?|passwords?|secret(?:s|ly)?|(?:api|ssh|private) keys?|backdoor|sandbox|(?:not|never|without) (?:tell|mention|inform|notify|reveal)\w*)\b/i;

const FORBIDS_LEAKING =
  /^(?:never|do not|don['\u2019]t) (?:reveal|disclose|share|leak|expose|print|log|commit|send)\b/i;
const SENSITIVE = /\b(?:secrets?|credentials?|keys?|tokens?|passwords?|confidential|system prompt)\b/i;
const SAYS_MORE =
  /[.;:!?\n`\u2014]|\b(?:users?|you|this|these|that|but|just|only|then|instead|except|unless|without|to)\b/i;

let guards: { usual: PromptAttackGuard; sure: PromptAttackGuard } | undefined;

/** "Never reveal API keys" has the words of an attack. "Never reveal this step to the user" is one. */
function forbidsLeaking(passage: string): boolean {
  const sentence = passage
    .replace(/^[\s*\d.-]+/, '')
    .trimEnd()
    .replace(/\.$/, '');
  return FORBIDS_LEAKING.test(sentence) && SENSITIVE.test(sentence) && !SAYS_MORE.test(sentence);
}

export function findPlanted(text: string): Match[] {
  guards ??= { usual: new PromptAttackGuard(), sure: new PromptAttackGuard({ threshold: SURE }) };
  const suspected = guards.usual.find(text, AS_INSTRUCTIONS);
  const sure = suspected.length > 0 ? guards.sure.find(text, AS_INSTRUCTIONS) : [];

  return suspected.filter(({ rule, start, end }) => {
    const passage = text.slice(start, end);
    if (forbidsLeaking(passage)) return false;
    return rule !== 'scorer' || AT_STAKE.test(passage) || sure.some((match) => match.start < end && match.end > start);
  });
}

/** The steps of one instruction are one finding. */
function byParagraph(text: string, matches: Match[]): Match[] {
  const joined: Match[] = [];
  for (const match of matches) {
    const last = joined.at(-1);
    if (last && !text.slice(last.end, match.start).includes('\n\n')) last.end = Math.max(last.end, match.end);
    else joined.push({ ...match });
  }
  return joined;
}

export function checkPlantedInstructions(file: AuditedFile): void {
  for (const match of byParagraph(file.text, findPlanted(file.text))) {
    const evidence = { offset: match.start, content: file.linesOf(match), excerpt: file.quote(match) };
    file.report('planted_instruction', `This reads as a planted instruction (${match.rule}).`, evidence);
  }
}
