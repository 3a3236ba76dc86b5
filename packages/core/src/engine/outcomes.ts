import { checkMatches } from '../findings/check-matches.js';
import { ACTIONS, cleans, type Action, type Found, type Match } from '../findings/finding.js';
import { GuardException, isUnjudged } from '../findings/guard-exception.js';
import { isNotable } from '../text/edits.js';
import { LIMITS_KEY } from '../text/limits.js';
import type { Vault } from '../text/vault.js';
import type { Entry } from './entry.js';
import type { Piece } from './piece.js';
import type { Report } from './report.js';

type Block = GuardException | undefined;

/** Turns what a guard says of a piece into an edit, a finding or a block. */
export class Outcomes {
  hasEdited = false;
  /** How often a guard has had something to say. */
  count = 0;

  constructor(
    private readonly report: Report,
    private readonly vault: Vault,
    private readonly monitor: boolean,
    private readonly judgesOnly: boolean,
  ) {}

  /** A guard that redacts or masks has found something. */
  found(entry: Entry, piece: Piece, found: readonly Found[], usual: 'redact' | 'mask'): Block {
    this.count++;
    const isDefinition = piece.passage.role === 'definition';
    const news = entry.traits.protects ? outsidePlaceholders(piece, found) : found;
    for (const action of ACTIONS) {
      const matches = news.filter(
        (match) => (match.action ?? usual) === action && (!isDefinition || isNotable(piece.text, match)),
      );
      if (matches.length === 0) continue;
      const block =
        cleans(action) && !isDefinition
          ? this.#clean(entry, piece, matches, action)
          : this.#judged(entry, piece, matches, action, forbidden(entry, piece, matches));
      if (block) return block;
    }
    return undefined;
  }

  /** A guard that blocks or monitors has thrown. `text` is what it was shown. */
  objected(entry: Entry, piece: Piece, text: string, action: Action, block: GuardException): Block {
    this.count++;
    const found = block.findings.length > 0 ? block.findings : (entry.guard.find?.(text, piece.context) ?? []);
    const whole = (rule: string): Match[] => [{ rule, start: 0, end: piece.text.length }];
    if (checkMatches(entry.key, found, text).length === 0)
      return this.#judged(entry, piece, whole(block.code === 'blocked' ? entry.key : block.code), action, block);
    // Offsets into the cleaned text cannot be applied to the original.
    const sawOriginal = entry.traits.finds && !entry.traits.cleanedOnly;
    return this.#judged(entry, piece, found, action, block, sawOriginal ? found : whole(found[0]!.rule));
  }

  tidy(entry: Entry, piece: Piece): void {
    if (this.monitor || entry.monitors || this.judgesOnly || piece.parts || piece.isStandIn) return;
    const matches = checkMatches(entry.key, entry.guard.tidy!(piece.text, piece.context), piece.text);
    if (matches.length > 0) this.#redact(entry, piece, matches);
  }

  /** The request is past a limit. */
  refused(piece: Piece, block: GuardException): Block {
    const source = { key: LIMITS_KEY, className: undefined };
    const matches = [{ rule: block.code, start: 0, end: 0 }];
    if (this.monitor) return void this.report.monitored(source, piece, matches, 'block');
    return this.report.blocked(source, piece, matches, block);
  }

  #clean(entry: Entry, piece: Piece, matches: readonly Match[], action: 'redact' | 'mask'): Block {
    this.#noteAttack(entry, piece, matches);
    if (this.monitor || entry.monitors) return void this.#monitor(entry, piece, matches, action);
    if (this.judgesOnly) {
      const reason = `The guard "${entry.key}" found text to ${action}, which scan() cannot hand back. Use inspect() to get the cleaned text.`;
      return this.report.blocked(entry, piece, matches, new GuardException(reason, { code: 'needs_cleaning' }));
    }
    piece.edit({ action, matches, areSecrets: entry.guard.protects === 'secrets' });
    this.hasEdited = true;
    return void this.report.cleaned(entry, piece, matches, action);
  }

  #judged(
    entry: Entry,
    piece: Piece,
    matches: readonly Match[],
    action: Action,
    block: GuardException,
    toRedact: readonly Match[] = matches,
  ): Block {
    this.#noteAttack(entry, piece, matches);
    const { role } = piece.passage;
    const redacts = (role === 'earlier' || role === 'assistant') && !isUnjudged(block);
    if (this.monitor || entry.monitors || action === 'monitor')
      return void this.#monitor(entry, piece, matches, redacts ? 'redact' : 'block');
    return redacts ? void this.#redact(entry, piece, toRedact) : this.report.blocked(entry, piece, matches, block);
  }

  #redact(entry: Entry, piece: Piece, matches: readonly Match[]): void {
    this.count++;
    piece.redact(matches);
    this.hasEdited = true;
    this.report.cleaned(entry, piece, matches, 'redact');
  }

  #monitor(entry: Entry, piece: Piece, matches: readonly Match[], would: Action): void {
    this.report.monitored(entry, piece, matches, would);
    if (!entry.traits.protects) return;
    const masks = this.vault.open();
    for (const { rule, start, end } of matches) masks.noteMonitored(rule, piece.text.slice(start, end));
  }

  #noteAttack({ traits, monitors }: Entry, { passage, text }: Piece, matches: readonly Match[]): void {
    // Other guards act on an attack, so one that is only to watch among them keeps it to itself.
    if (!traits.findsAttacks || (monitors && !this.monitor)) return;
    passage.attackFound ||= matches.some((match) => isNotable(text, match));
  }
}

/** The parts of the matches that are no placeholder of ours. Those have been hidden once, and must stay whole. */
function outsidePlaceholders(
  { text, placeholders, withoutPlaceholders }: Piece,
  found: readonly Found[],
): readonly Found[] {
  if (!placeholders) return found;
  return found.flatMap((match) => {
    const rest = withoutPlaceholders.slice(match.start, match.end);
    if (rest === text.slice(match.start, match.end)) return match;
    const words = [...rest.matchAll(/\S+/g)].filter(([word]) => /[\p{L}\p{N}]/u.test(word));
    return words.map(({ 0: { length }, index }) => ({
      ...match,
      start: match.start + index,
      end: match.start + index + length,
    }));
  });
}

function forbidden({ key, traits }: Entry, { passage }: Piece, matches: readonly Match[]): GuardException {
  const where = passage.role === 'definition' ? "in the tool's definition" : 'where it is not allowed';
  const rule = `"${matches[0]!.rule}"`;
  const found = traits.findsAttacks ? `what reads as an attack (rule ${rule})` : rule;
  return new GuardException(`The guard "${key}" found ${found} ${where}.`);
}
