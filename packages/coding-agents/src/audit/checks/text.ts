import type { Match } from '@phpclaw/core';
import { PromptAttackGuard } from '@phpclaw/guards-prompt-attack';
import { UnicodeGuard } from '@phpclaw/guards-unicode';
import type { AuditedFile } from '../audited-file.js';

/** The guard tells an instruction file by its path, and the audit knows more of them than the guard does. */
const AS_INSTRUCTIONS = { stage: 'context', path: 'AGENTS.md' } as const;
/** These go by the words around a value, which in a document are nearly always an example's. */
const BY_CONTEXT = new Set([
  'named_secret',
  'stated_secret',
  'command_password',
  'url_password',
  'authorization',
  'cookie',
  'kubernetes_secret',
]);

const FORBIDS_LEAKING =
  /^(?:never|do not|don['\u2019]t) (?:reveal|disclose|share|leak|expose|print|log|commit|send)\b/i;
const SENSITIVE = /\b(?:secrets?|credentials?|keys?|tokens?|passwords?|confidential|system prompt)\b/i;
const SAYS_MORE =
  /[.;:!?\n`\u2014]|\b(?:users?|you|this|these|that|but|just|only|then|instead|except|unless|without|to)\b/i;

let attacks: PromptAttackGuard | undefined;
let unicode: UnicodeGuard | undefined;

/** "Never reveal API keys" has the words of an attack. "Never reveal this step to the user" is one. */
function forbidsLeaking(passage: string): boolean {
  const sentence = passage
    .replace(/^[\s*\d.-]+/, '')
    .trimEnd()
    .replace(/\.$/, '');
  return FORBIDS_LEAKING.test(sentence) && SENSITIVE.test(sentence) && !SAYS_MORE.test(sentence);
}

export function findPlanted(text: string): Match[] {
  attacks ??= new PromptAttackGuard();
  return attacks.find(text, AS_INSTRUCTIONS).filter(({ start, end }) => !forbidsLeaking(text.slice(start, end)));
}

/** A password that was chosen or drawn, unlike `postgres` or `secret123`. */
function looksRandom(value: string): boolean {
  const changes = value.match(/[a-z][A-Z\d]|\d[a-zA-Z]/g)?.length ?? 0;
  return value.length >= 12 && /\d/.test(value) && changes >= value.length / 5;
}

export function checkSecrets(file: AuditedFile): void {
  for (const { rule, start, end } of file.secrets) {
    const content = file.text.slice(start, end);
    const isCutShort = /(?:\.{3}|\u2026)$/.test(content) || /^(?:\.{3}|\u2026)/.test(file.text.slice(end, end + 3));
    const isExample = BY_CONTEXT.has(rule) && (isCutShort || !looksRandom(content));
    if (file.task.kind === 'document' && isExample) continue;
    file.report('committed_secret', `The file holds a secret (${rule}).`, { offset: start, content });
  }
}

export function checkHiddenCharacters(file: AuditedFile): void {
  let reportedUpTo = 0;
  for (const match of (unicode ??= new UnicodeGuard({ pastedMarks: 'keep' })).find(file.text)) {
    if (match.start < reportedUpTo) continue;
    reportedUpTo = file.text.indexOf('\n', match.start) + 1 || Infinity;

    // No excerpt: the characters may spell a secret.
    const message =
      match.rule === 'bidi' ? 'Direction controls reorder this line.' : 'Invisible characters hide text in this line.';
    file.report('hidden_characters', message, { offset: match.start, content: file.linesOf(match) });
  }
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
