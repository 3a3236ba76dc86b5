import { checkMatches } from '../findings/check-matches.js';
import { drive } from './drive.js';
import type { Entry } from './entry.js';
import { inspectText } from './inspect-text.js';
import { Inspection } from './inspection.js';
import type { Policy } from './policy.js';
import type { ScanContext } from '../contract/contract.js';
import type { Match } from '../findings/finding.js';
import { GuardException } from '../findings/guard-exception.js';
import { Surroundings } from '../text/surroundings.js';
import { Vault } from '../text/vault.js';
import { passageLength, readsPassages, withPassageBefore } from './stream-passages.js';
import { lookBehind, outsideMatches, settledUpTo } from './window.js';

// While little is held back it is checked at every chunk. Beyond that, only as it grows, which keeps the cost linear.
const ALWAYS_CHECKED = 96;
const GROWTH = 1.125;

/**
 * Runs the `output` stage on a text that comes in chunks. Guards read a window: the end of what has left, then what is
 * held. Text leaves once no guard's `pending` claims it, and a passage at a time if a guard has to wait for its answer.
 */
export class OutputFilter {
  readonly #policy: Policy;
  readonly #context: ScanContext;
  readonly #incremental: boolean;
  readonly #passageReaders: ReadonlyMap<Entry, Entry>;
  readonly #surroundings = new Surroundings();
  readonly #stream = { offset: 0 };
  #behind = '';
  #held = '';
  #released = 0;
  #nextCheck = 0;

  constructor(policy: Policy, context: ScanContext) {
    const entries = policy.entries.filter(({ actions }) => actions.output);
    this.#policy = { ...policy, entries };
    this.#context = { ...context, stage: 'output', stream: this.#stream, vault: context.vault ?? new Vault() };
    this.#passageReaders = new Map(entries.filter(readsPassages).map((entry) => [entry, withPassageBefore(entry)]));
    this.#incremental = entries.every(
      (entry) => this.#passageReaders.has(entry) || (entry.guard.pending && !entry.traits.runsOnce),
    );
  }

  /** Gives the cleaned text that may leave now, and rejects on a block. */
  async push(chunk: string): Promise<string> {
    this.#held += chunk;
    let cleaned = '';
    if (this.#incremental && this.#held.length >= this.#nextCheck && this.#releasable(this.#held) > 0) {
      cleaned = await this.#release(false);
      this.#nextCheck = this.#held.length > ALWAYS_CHECKED ? this.#held.length * GROWTH : 0;
    }
    // The chain refuses a text past its limit.
    if (this.#held.length > this.#policy.limits.maxChars)
      await this.#inspect(this.#policy, this.#take(this.#held.length));
    return this.#policy.monitor ? chunk : cleaned;
  }

  async end(): Promise<string> {
    const whole = this.#released === 0;
    const cleaned = await (whole ? this.#inspect(this.#policy, this.#take(this.#held.length)) : this.#release(true));
    return this.#policy.monitor ? '' : cleaned;
  }

  #releasable(settled: string): number {
    return this.#passageReaders.size > 0 ? passageLength(settled, this.#released) : settled.length;
  }

  async #release(last: boolean): Promise<string> {
    const { entries } = this.#policy;
    const window = this.#behind + this.#held;
    const from = this.#behind.length;
    this.#stream.offset = this.#released - from;
    const settled = last ? window.length : settledUpTo(entries, window, this.#context);
    if (settled <= from) return '';
    const found = entries.map((entry) =>
      this.#passageReaders.has(entry)
        ? []
        : checkMatches(entry.key, entry.guard.find?.(window, this.#context) ?? [], window),
    );
    const to = outsideMatches(last ? settled : from + this.#releasable(window.slice(from, settled)), found.flat());
    if (to <= from) return '';

    const involved = entries.flatMap((entry, index) => {
      const reader = this.#passageReaders.get(entry);
      if (reader) return [reader];
      const matches = found[index]!.filter(({ start, end }) => end > from && start < to).map((match) => ({
        ...match,
        start: Math.max(match.start - from, 0),
        end: match.end - from,
      }));
      return entry.guard.find && matches.length === 0 ? [] : [this.#narrowed(entry, window, from, matches)];
    });
    const slice = this.#take(to - from);
    const cleaned = involved.length > 0 ? await this.#inspect({ ...this.#policy, entries: involved }, slice) : slice;
    this.#surroundings.advance(cleaned);
    return cleaned;
  }

  /** The entry as it applies to one slice, judged with the window around it. */
  #narrowed(entry: Entry, window: string, from: number, matches: Match[]): Entry {
    const { guard } = entry;
    const scan = async (slice: string, context?: ScanContext): Promise<void> => {
      try {
        await guard.scan(guard.find ? window : window.slice(0, from) + slice, context);
      } catch (error) {
        if (error instanceof GuardException) error.findings = matches;
        throw error;
      }
    };
    return {
      ...entry,
      traits: { ...entry.traits, tidies: false },
      guard: guard.find ? { scan, find: () => matches } : { scan },
    };
  }

  #take(length: number): string {
    const slice = this.#held.slice(0, length);
    this.#held = this.#held.slice(length);
    this.#behind = lookBehind(this.#behind + slice);
    this.#released += length;
    return slice;
  }

  async #inspect(policy: Policy, slice: string): Promise<string> {
    const steps = inspectText(new Inspection(policy, this.#context), slice, this.#surroundings);
    const verdict = await drive(steps, policy.limits, this.#context.signal);
    if (verdict.allowed) return verdict.text;
    const offset = this.#released - slice.length;
    const { error } = verdict;
    error.findings = error.findings.map((finding) => ({
      ...finding,
      start: finding.start + offset,
      end: finding.end + offset,
    }));
    throw error;
  }
}
