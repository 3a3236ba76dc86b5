import type { ScanContext } from '../contract/contract.js';
import type { Action, Finding, Match } from '../findings/finding.js';
import type { GuardException } from '../findings/guard-exception.js';
import { HookRegistry } from '../hooks/hook-registry.js';
import { isNotable } from '../text/edits.js';
import { pointerTo } from '../text/map-strings.js';
import type { Entry } from './entry.js';
import type { Piece } from './piece.js';

export const MAX_FINDINGS = 1000;

export type Source = Pick<Entry, 'key' | 'className'>;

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

/** The text is not enumerable, so that it reaches the cloud client, which masks it, and stays out of logs. */
const withText = (findings: Finding[], { text }: Piece): Finding[] =>
  Object.defineProperty([...findings], Symbol.for('phpclaw.judgedText'), { value: text });

/** Fires a `guard.*` event, with what every one of them says. */
export function announce(
  event: string,
  context: ScanContext,
  source: Source,
  match: Pick<Match, 'rule' | 'score'>,
  fields: Record<string, unknown>,
): void {
  (context.emit ?? HookRegistry.fire)(event, {
    time: new Date().toISOString(),
    caller_id: context.callerId,
    tenant: context.tenant,
    request_id: context.requestId,
    tool_name: context.toolName,
    stage: context.stage,
    guard: source.className,
    guard_key: source.key,
    rule: match.rule,
    score: match.score,
    ...fields,
  });
}

/** Collects the findings of one call, and tells the listeners. */
export class Report {
  readonly findings: Finding[] = [];
  /** Set when the exchange has admitted the newest message before, and so has announced what was monitored in it. */
  knowsNewest = false;
  #announced: Set<string> | undefined;

  cleaned(source: Source, piece: Piece, matches: readonly Match[], action: Action): void {
    this.#add(source, piece, matches, action);
    const { context, passage } = piece;
    const tool = context.toolName ?? '';
    if (passage.stage !== 'tool_output' || action !== 'redact') {
      if (this.#isNews(`${source.key} ${passage.stage} ${action} ${tool}`))
        announce('guard.cleaned', context, source, matches[0]!, { action });
      return;
    }
    for (const match of matches) {
      if (isNotable(piece.text, match) && this.#isNews(`${match.rule} ${tool}`))
        announce('guard.tool_output_redacted', context, source, match, { tool_name: tool, pattern: match.rule });
    }
  }

  monitored(source: Source, piece: Piece, matches: readonly Match[], would: Action | 'ask'): void {
    const findings = this.#add(source, piece, matches, 'monitor');
    if (findings.length === 0 || (this.knowsNewest && piece.passage.role === 'repeated')) return;
    announce('guard.monitored', piece.context, source, matches[0]!, { findings: withText(findings, piece), would });
  }

  blocked(source: Source, piece: Piece, matches: readonly Match[], block: GuardException): GuardException {
    const findings = toFindings(source, piece, matches.slice(0, MAX_FINDINGS), 'block');
    // What blocked is always listed, whatever the cap has to drop for it.
    this.findings.splice(MAX_FINDINGS - findings.length, Infinity, ...findings);
    // A minifier renames classes, but not the name in the catalogue.
    block.guardClass = source.className ?? block.guardClass;
    block.guardKey = source.key;
    block.findings = findings;
    announce('guard.blocked', piece.context, source, matches[0]!, {
      message: piece.text,
      reason: block.message,
      guard: block.guardClass,
      code: block.code,
      findings: withText(findings, piece),
    });
    return block;
  }

  #isNews(name: string): boolean {
    const announced = (this.#announced ??= new Set());
    return announced.size < announced.add(name).size;
  }

  #add(source: Source, piece: Piece, matches: readonly Match[], action: Action): Finding[] {
    const findings = toFindings(source, piece, matches.slice(0, MAX_FINDINGS - this.findings.length), action);
    this.findings.push(...findings);
    return findings;
  }
}
