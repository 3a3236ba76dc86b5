import type { ScanContext } from '../contract/contract.js';
import type { Action, Finding, Match } from '../findings/finding.js';
import type { GuardException } from '../findings/guard-exception.js';
import { HookRegistry } from '../hooks/hook-registry.js';
import { isInvisible } from '../text/edits.js';
import type { Entry } from './entry.js';
import { pointerTo } from '../text/map-strings.js';
import type { Piece } from './piece.js';

const MAX_FINDINGS = 1000;

// A stray invisible mark is no news; a run this long can carry text.
const NOTABLE_HIDDEN_LENGTH = 8;

type Source = Pick<Entry, 'key' | 'className'>;

function toFindings(source: Source, piece: Piece, matches: readonly Match[], action: Action): Finding[] {
  const path = piece.place && matches.length > 0 ? pointerTo(piece.place) : undefined;
  return matches.map(({ rule, start, end, score }) => ({
    guard: source.key,
    rule,
    start,
    end,
    action,
    ...(score === undefined ? {} : { score }),
    ...(path === undefined ? {} : { path }),
  }));
}

/** Collects the findings of one call, and tells the listeners. */
export class Report {
  readonly findings: Finding[] = [];
  readonly #emit: NonNullable<ScanContext['emit']>;
  #announced: Set<string> | undefined;

  constructor(context: ScanContext) {
    this.#emit = context.emit ?? HookRegistry.fire;
  }

  cleaned(source: Source, piece: Piece, matches: readonly Match[], action: Action): void {
    this.#add(source, piece, matches, action);
    const announced = (this.#announced ??= new Set());
    if (piece.stage !== 'tool_output' || action !== 'redact') {
      const name = `${source.key} ${piece.stage}`;
      if (!announced.has(name))
        this.#emit('guard.cleaned', { guard: source.className, guard_key: source.key, stage: piece.stage, action });
      announced.add(name);
      return;
    }
    for (const match of matches) {
      if (announced.has(match.rule)) continue;
      if (match.end - match.start < NOTABLE_HIDDEN_LENGTH && isInvisible(piece.text, match)) continue;
      announced.add(match.rule);
      const tool_name = piece.context.toolName ?? '';
      this.#emit('guard.tool_output_redacted', { tool_name, pattern: match.rule, guard_key: source.key });
    }
  }

  monitored(source: Source, piece: Piece, matches: readonly Match[]): void {
    const findings = this.#add(source, piece, matches, 'monitor');
    if (findings.length === 0) return;
    this.#emit('guard.monitored', { guard: source.className, guard_key: source.key, stage: piece.stage, findings });
  }

  blocked(source: Source, piece: Piece, matches: readonly Match[], block: GuardException): GuardException {
    const findings = toFindings(source, piece, matches.slice(0, MAX_FINDINGS), 'block');
    // What blocked is always listed, whatever the cap has to drop for it.
    this.findings.splice(MAX_FINDINGS - findings.length, Infinity, ...findings);
    // A minifier renames classes, but not the name in the catalogue.
    block.guardClass = source.className ?? block.guardClass;
    block.guardKey = source.key;
    block.findings = findings;
    this.#emit('guard.blocked', {
      message: piece.text,
      reason: block.message,
      guard: block.guardClass,
      guard_key: source.key,
      code: block.code,
      stage: piece.stage,
    });
    return block;
  }

  #add(source: Source, piece: Piece, matches: readonly Match[], action: Action): Finding[] {
    const findings = toFindings(source, piece, matches.slice(0, MAX_FINDINGS - this.findings.length), action);
    this.findings.push(...findings);
    return findings;
  }
}
