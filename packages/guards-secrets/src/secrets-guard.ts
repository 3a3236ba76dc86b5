import { checkOptions, MatchingGuard, type Match, type ScanContext } from '@phpclaw/core';
import { findInField, findInHeaders, findInUrls, findNamed } from './credentials.js';
import { keyBlocks } from './key-blocks.js';
import { findTokens, runStart } from './tokens.js';
import { visibleText } from './visible-text.js';

export interface SecretsOptions {
  /** Exact values that are never reported. */
  allow?: readonly string[];
}

const PARTIAL_HEADER = /-----BEGIN [A-Z\d ]{0,40}-{0,4}$/;

function findAsWritten(text: string, field: string | undefined): Match[] {
  const found: Match[] = [];
  for (const { start, end, hasBody } of keyBlocks(text)) if (hasBody) found.push({ rule: 'private_key', start, end });
  findTokens(text, found);
  findInHeaders(text, found);
  if (text.includes(':') || text.includes('=')) {
    findInUrls(text, found);
    findNamed(text, found);
  }
  if (field) findInField(text, field, found);
  return found;
}

/** Only key blocks hold spaces, so any other secret that is still growing lies in the last word. */
function pendingFrom(text: string): number {
  const header = PARTIAL_HEADER.exec(text.slice(-64));
  const blocks = keyBlocks(text);
  const growing = blocks.find(({ open }) => open)?.start ?? text.length - (header?.[0].length ?? 0);
  return blocks.reduceRight(
    (offset, { start, end }) => (start < offset && offset < end ? runStart(text, start) : offset),
    runStart(text, growing),
  );
}

/**
 * Finds API keys, tokens, private keys and passwords.
 * @example new GuardChain().register(new SecretsGuard(), 25, { stages: { output: 'redact' } })
 */
export class SecretsGuard extends MatchingGuard {
  readonly #allow: ReadonlySet<string>;

  constructor(options: SecretsOptions = {}) {
    super();
    checkOptions('SecretsGuard', options, { allow: 'a list of non-empty strings' });
    this.#allow = new Set(options.allow);
  }

  find(text: string, context?: ScanContext): Match[] {
    const found = findAsWritten(text, context?.field);
    // Another guard may remove a hidden character, and so make a split secret whole.
    const visible = visibleText(text);
    if (visible) {
      for (const { rule, start, end } of findAsWritten(visible.text, context?.field))
        found.push({ rule, start: visible.original(start), end: visible.original(end - 1) + 1 });
    }
    if (found.length === 0) return found;
    return merged(found).filter(({ start, end }) => !this.#allow.has(text.slice(start, end)));
  }

  pending(text: string): number {
    const visible = visibleText(text);
    return Math.min(pendingFrom(text), visible?.original(pendingFrom(visible.text)) ?? text.length);
  }

  protected reason(matches: readonly Match[]): string {
    return `Message contains a secret (${matches[0]!.rule}). Remove it and try again.`;
  }
}

/** Joins overlapping matches under the first rule, which is the most specific. */
function merged(matches: Match[]): Match[] {
  const result: Match[] = [];
  for (const match of matches.sort((a, b) => a.start - b.start)) {
    const last = result.at(-1);
    if (last && match.start < last.end) last.end = Math.max(last.end, match.end);
    else result.push(match);
  }
  return result;
}
