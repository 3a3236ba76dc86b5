import type { Match } from '@phpclaw/core';
import type { FoldedText } from '@phpclaw/normalize';

export const TAGS = ['<?php', '<?=', '?>', '$$'];
const FUNCTIONS = [
  'eval',
  'create_function',
  'system',
  'exec',
  'shell_exec',
  'passthru',
  'popen',
  'proc_open',
  'pcntl_exec',
];
export const CALLS = FUNCTIONS.map((name) => `${name}(`);
const ALSO_WORDS = new Set(['eval', 'system', 'exec']);

const TAG = /<\?(?:php|=|xml)|\?>|\$\$/g;
const XML_DECLARATION =
  /<\?xml[a-z-]{0,20}(?:(?: |\\[nrt]){1,8}[a-z:-]{1,30} ?= ?\\?["'][^"'<>]{0,300}["']){1,8} ?\?>/y;
// The wildcard of a generic type, as in List<?> and Map<String, ?>.
const AFTER_GENERIC = /(?<=\w<(?:[\w.?<>[\], ]{1,80}, ?)?)/y;
const CALL = new RegExp(String.raw`(${FUNCTIONS.join('|')})(?= ?(?:\(|/\*))`, 'g');
// A letter may touch the name when it ends an escape such as \n.
const WORD_START = /(?<![a-z\d_](?<!\\[nrt]))/y;
const OPENING = /(?: ?\/\*(?:[^*]|\*(?!\/)){0,200}\*\/){0,8} ?\(/y;
const PLURAL = /(?<=system\()s\)(?!;)/y;
// A variable, a command, another call, or a bracket that ends a statement.
const CODE_ARGUMENT = / ?(?:[@&(]?\$[a-z_{$]|`|[@\\]?[a-z_][\w.]{1,60}\((?!s\))|[^() ]{0,100} ?\) ?; ?(?:$|[}$?]))/y;
const STRING_ARGUMENT = / ?["']/y;
const AFTER_DETERMINER = /(?<=\b(?:the|an?|our|your|my|their|its|this) (?:[a-z-]{1,20} ){0,2})/y;

function matchesAt(pattern: RegExp, text: string, offset: number): boolean {
  pattern.lastIndex = offset;
  return pattern.test(text);
}

function findTags(text: string, matches: Match[]): void {
  let declarationEnd = 0;
  TAG.lastIndex = 0;
  for (let found = TAG.exec(text); found; found = TAG.exec(text)) {
    const end = TAG.lastIndex;
    if (found[0] === '?>' && matchesAt(AFTER_GENERIC, text, found.index)) continue;
    if (found[0] !== '<?xml') {
      if (end !== declarationEnd) matches.push({ rule: found[0], start: found.index, end });
    } else if (matchesAt(XML_DECLARATION, text, found.index)) declarationEnd = XML_DECLARATION.lastIndex;
  }
}

/** Tells "system ($cmd)" from "our system (the old one)". */
function looksLikeCode(text: string, name: number, argument: number): boolean {
  if (matchesAt(CODE_ARGUMENT, text, argument)) return true;
  return matchesAt(STRING_ARGUMENT, text, argument) && !matchesAt(AFTER_DETERMINER, text, name);
}

function findCalls(folded: FoldedText, matches: Match[]): void {
  const { text } = folded;
  CALL.lastIndex = 0;
  for (let found = CALL.exec(text); found; found = CALL.exec(text)) {
    const { 0: name, index: start } = found;
    if (
      !(matchesAt(WORD_START, text, start) || folded.hidesBreakAt(start)) ||
      !matchesAt(OPENING, text, start + name.length)
    )
      continue;
    const end = OPENING.lastIndex;
    const couldBeProse = ALSO_WORDS.has(name) && text.slice(start + name.length, end) === ' (';
    if (couldBeProse ? looksLikeCode(text, start, end) : !matchesAt(PLURAL, text, end)) {
      matches.push({ rule: `${name}(`, start, end });
    }
  }
}

// Prices are common, and must not cost a fold.
const mayHoldDollars = (folded: FoldedText): boolean =>
  folded.mayContain('$') && /[$\uFE69\uFF04][^\w $\uFE69\uFF04]*[$\uFE69\uFF04]/.test(folded.original);

/** PHP tags and calls, at their offsets in folded text. */
export function findPhp(folded: FoldedText): Match[] {
  const matches: Match[] = [];
  if (folded.mayContain('<?') || folded.mayContain('?>') || mayHoldDollars(folded)) findTags(folded.text, matches);
  if (folded.mayContain('(') && FUNCTIONS.some((name) => folded.mayContain(name))) findCalls(folded, matches);
  return matches;
}
