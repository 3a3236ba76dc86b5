import type { ScanContext } from '../contract/contract.js';
import type { Action, Match, Stage } from '../findings/finding.js';
import { GuardException } from '../findings/guard-exception.js';
import { warn } from '../support/shared.js';
import { Vault } from '../text/vault.js';
import { actionFor, cleans } from './action-for.js';
import { checkMatches } from '../findings/check-matches.js';
import type { Steps } from './drive.js';
import type { Entry } from './entry.js';
import { LIMITS_KEY } from '../text/limits.js';
import { Piece } from './piece.js';
import type { Policy } from './policy.js';
import { maskRecurrences } from './recurrences.js';
import { Report } from './report.js';

const original = (piece: Piece): string => piece.text;

const warned = new WeakSet<Entry>();

function warnOfBoolean(entry: Entry): void {
  if (warned.has(entry)) return;
  warned.add(entry);
  warn(`scan() of the guard "${entry.key}" returned a boolean, which blocks nothing. Throw a GuardException to block.`);
}

/** One call to a chain: runs its guards, in order, over the pieces of one request. */
export class Inspection {
  readonly stage: Stage;
  readonly vault: Vault;
  readonly report: Report;

  /** With `handsBackText` false the caller keeps its own text, so whatever needs cleaning has to block. */
  constructor(
    readonly policy: Policy,
    readonly context: ScanContext = {},
    private readonly handsBackText: boolean = true,
  ) {
    this.stage = context.stage ?? 'input';
    context.signal?.throwIfAborted();
    this.vault = context.vault ?? new Vault();
    this.report = new Report(context);
  }

  /** Gathers the pieces and runs the guards over them. Gives the block, if there is one. */
  *run(gather: () => readonly Piece[]): Steps<GuardException | undefined> {
    let pieces: readonly Piece[];
    try {
      pieces = gather();
    } catch (error) {
      if (error instanceof GuardException) return this.#refuse(error);
      throw error;
    }
    for (const piece of pieces) this.vault.reserve(piece.text);

    const { entries } = this.policy;
    // Indexed loops: in a generator, for-of costs more than most guards do.
    for (let at = 0; at < entries.length; at++) {
      const entry = entries[at]!;
      // Such a guard is shown placeholders, and they must be numbered oldest first whichever pieces it reads.
      if (pieces.length > 1 && !entry.traits.finds) for (const piece of pieces) piece.cleaned(this.vault);
      const judged = entry.traits.runsOnce ? this.#joined(entry, pieces) : pieces;
      for (let index = 0; index < judged.length; index++) {
        const piece = judged[index]!;
        const action = actionFor(entry, piece);
        if (!action) continue;
        const text = piece.edited || piece.augmented ? this.#textFor(entry, piece) : piece.text;
        let block: GuardException | undefined;
        if (cleans(action)) {
          block = this.#clean(entry, piece, text, action);
        } else {
          try {
            const answer = entry.guard.scan(text, piece.context);
            if (typeof answer?.then === 'function') yield { key: entry.key, answer };
            else if (typeof answer === 'boolean') warnOfBoolean(entry);
          } catch (error) {
            if (!(error instanceof GuardException)) throw error;
            block = this.#objected(entry, piece, text, action, error);
          }
        }
        if (block) return block;
        if (action === 'block' && entry.traits.tidies) this.#tidy(entry, piece);
      }
      if ((pieces.length > 1 || this.vault.size > 0) && this.handsBackText && !this.policy.monitor)
        maskRecurrences(entry, pieces, this.vault);
    }
    return undefined;
  }

  #textFor({ guard, readsAugmented }: Entry, piece: Piece): string {
    const view = guard.find ? original : (other: Piece): string => other.cleaned(this.vault);
    // scan() is given no separate context to judge, so there every guard but a raw-input one reads it all.
    const readsAll = piece.role === 'joined' || (this.handsBackText ? readsAugmented : !guard.rawInput);
    return piece.augmented && readsAll ? piece.augmented(view) : view(piece);
  }

  #joined(entry: Entry, pieces: readonly Piece[]): readonly Piece[] {
    const action = entry.actions[this.stage];
    const isJoined = (piece: Piece): boolean => piece.stage === this.stage && !piece.role;
    const judged = pieces.filter(isJoined);
    if (!action || cleans(action) || judged.length === 1) return pieces;
    const text = judged.map((piece) => this.#textFor(entry, piece)).join('\n');
    return [new Piece(text, this.stage, this.context), ...pieces.filter((piece) => !isJoined(piece))];
  }

  #clean(entry: Entry, piece: Piece, text: string, action: 'redact' | 'mask'): GuardException | undefined {
    const matches = checkMatches(entry.key, entry.guard.find!(text, piece.context), text);
    if (matches.length === 0) return undefined;
    if (this.policy.monitor) return void this.report.monitored(entry, piece, matches);
    if (this.handsBackText) {
      piece.edit({ action, matches });
      return void this.report.cleaned(entry, piece, matches, action);
    }
    const reason = `The guard "${entry.key}" found text to ${action}, which scan() cannot hand back. Use inspect() to get the cleaned text.`;
    return this.report.blocked(entry, piece, matches, new GuardException(reason, { code: 'needs_cleaning' }));
  }

  #tidy(entry: Entry, piece: Piece): void {
    if (this.policy.monitor || !this.handsBackText || piece.role === 'joined') return;
    const matches = checkMatches(entry.key, entry.guard.tidy!(piece.text, piece.context), piece.text);
    if (matches.length === 0) return;
    piece.redact(matches);
    this.report.cleaned(entry, piece, matches, 'redact');
  }

  #objected(
    entry: Entry,
    piece: Piece,
    text: string,
    action: Action,
    block: GuardException,
  ): GuardException | undefined {
    const found = block.findings.length > 0 ? block.findings : (entry.guard.find?.(text, piece.context) ?? []);
    const matches: readonly Match[] =
      checkMatches(entry.key, found, text).length > 0
        ? found
        : [{ rule: block.code === 'blocked' ? entry.key : block.code, start: 0, end: piece.text.length }];
    if (this.policy.monitor || action === 'monitor') return void this.report.monitored(entry, piece, matches);
    if ((piece.role !== 'earlier' && !piece.parts) || block.code === 'guard_timeout')
      return this.report.blocked(entry, piece, matches, block);
    // Offsets from a guard without find() are into the cleaned text, so they cannot be applied.
    const redacted = entry.guard.find ? matches : [{ rule: matches[0]!.rule, start: 0, end: piece.text.length }];
    piece.redact(redacted);
    return void this.report.cleaned(entry, piece, redacted, 'redact');
  }

  #refuse(block: GuardException): GuardException | undefined {
    const source = { key: LIMITS_KEY, className: undefined };
    const piece = new Piece('', this.stage, this.context);
    const matches = [{ rule: block.code, start: 0, end: 0 }];
    if (this.policy.monitor) return void this.report.monitored(source, piece, matches);
    return this.report.blocked(source, piece, matches, block);
  }
}
