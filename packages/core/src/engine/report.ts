import type { ScanContext } from '../contract/contract.js';
import type { Action, Finding, Match } from '../findings/finding.js';
import type { GuardException } from '../findings/guard-exception.js';
import { globalHooks, HookRegistry } from '../hooks/hook-registry.js';
import { isNotable } from '../text/edits.js';
import { pointerTo } from '../text/map-strings.js';
import type { Vault } from '../text/vault.js';
import { concealExcerpt } from './conceal.js';
import type { Steps } from './drive.js';
import type { Entry } from './entry.js';
import type { Piece } from './piece.js';
import type { Policy } from './policy.js';
import { replyTo, type Replies } from './replies.js';

export const MAX_FINDINGS = 1000;

export type Source = Pick<Entry, 'key' | 'className'>;

/** An event that quotes its piece, and so waits until the text has been concealed. */
type Waiting = { event: string; source: Source; piece: Piece; findings: Finding[]; fields: Record<string, unknown> };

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

function announceWithText({ event, source, piece, findings, fields }: Waiting, excerpt: string, offset: number): void {
  // Not enumerable, so that it reaches the cloud client and stays out of logs. The findings' offsets hold in it.
  const value = excerpt && excerpt.padStart(offset + excerpt.length).padEnd(piece.text.length);
  const withText = Object.defineProperty([...findings], Symbol.for('phpclaw.judgedText'), { value });
  const message = event === 'guard.blocked' && { message: excerpt };
  announce(event, piece.context, source, findings[0]!, { ...message, ...fields, findings: withText });
}

/** Collects the findings of one call, and tells the listeners. */
export class Report {
  readonly findings: Finding[] = [];
  /** Set when the exchange has admitted the newest message before, and so has announced what was monitored in it. */
  knowsNewest = false;
  /** The earlier turns of which the same holds. */
  knownEarlier: ReadonlySet<string> | undefined;
  #announced: Set<string> | undefined;
  #waiting: Waiting[] | undefined;

  constructor(private readonly replies: Replies) {}

  get isWaiting(): boolean {
    return this.#waiting !== undefined;
  }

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
    const { role } = piece.passage;
    const isKnown = role === 'repeated' || (role === 'earlier' && this.knownEarlier?.has(piece.text));
    if (findings.length === 0 || (this.knowsNewest && isKnown)) return;
    this.#queue({ event: 'guard.monitored', source, piece, findings, fields: { would } });
  }

  blocked(source: Source, piece: Piece, matches: readonly Match[], block: GuardException): GuardException {
    const findings = toFindings(source, piece, matches.slice(0, MAX_FINDINGS), 'block');
    // What blocked is always listed, whatever the cap has to drop for it.
    this.findings.splice(MAX_FINDINGS - findings.length, Infinity, ...findings);
    // A minifier renames classes, but not the name in the catalogue.
    block.guardClass = source.className ?? block.guardClass;
    block.guardKey = source.key;
    block.findings = findings;
    const reply = replyTo(block, this.replies, piece.context);
    if (reply) block.reply = reply;
    const fields = { reason: block.message, guard: block.guardClass, code: block.code };
    this.#queue({ event: 'guard.blocked', source, piece, findings, fields });
    return block;
  }

  /** Fires the events that quote a text, with its personal data and secrets starred out. */
  *announceWaiting(policy: Policy, vault: Vault): Steps<void> {
    const waiting = this.#waiting ?? [];
    this.#waiting = undefined;
    for (const one of waiting) {
      const { piece, findings, fields } = one;
      // A flood that the rate limit refuses must not keep a model busy.
      const isTooCostly = fields.code === 'rate_limited' && policy.protectors.some(({ traits }) => traits.findsLater);
      const text = isTooCostly ? '' : piece.text;
      const { excerpt, offset } = yield* concealExcerpt(text, findings[0]!.start, policy, piece.context, vault.open());
      announceWithText(one, excerpt, offset);
      yield;
    }
  }

  #queue(one: Waiting): void {
    const { context, text, isOurs } = one.piece;
    if (!context.emit && globalHooks.subscriptions.length === 0) return;
    if (text === '' || isOurs) announceWithText(one, text, 0);
    else (this.#waiting ??= []).push(one);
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
