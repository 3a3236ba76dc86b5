import { OpenCalls } from '../calls/sources.js';
import type { Inspection } from '../engine/inspection.js';
import { masksSecrets } from '../engine/policy.js';
import { fingerprint } from '../support/fingerprint.js';
import { namesHost } from '../text/hosts.js';
import { HIGHEST_LIMITS } from '../text/limits.js';
import { stringsIn } from '../text/map-strings.js';
import type { MaskFact, Masks } from '../text/masks.js';
import { isNumbered, placeholdersIn } from '../text/placeholders.js';
import { reveal } from '../text/restorer.js';
import { noteRestored } from './restored-texts.js';
import { Transcript, type TranscriptFact } from './transcript.js';

/** One thing that an exchange has learnt. Its form is part of the saved format. */
export type Fact = MaskFact | TranscriptFact;

/**
 * All that an exchange remembers. No value or note is ever taken out, so one copy merges into another by adding its
 * facts. Saving, stores and the adapters all remember in this one way.
 */
export class ExchangeMemory {
  readonly transcript: Transcript;
  readonly calls: OpenCalls;

  constructor(readonly masks: Masks) {
    this.transcript = new Transcript(masks);
    const { view } = this.transcript;
    this.calls = new OpenCalls(masks);
    masks.isNamed = (host) => namesHost([...view.system, ...view.user], host);
  }

  /** Roughly the characters in use. */
  get weight(): number {
    return this.masks.weight + this.transcript.weight;
  }

  *facts(): Generator<Fact> {
    yield* this.masks.facts();
    yield* this.transcript.facts();
  }

  add(facts: Iterable<Fact>): void {
    for (const fact of facts) {
      if (fact[0] === 'value') this.masks.adopt(fact[1]);
      else if (fact[0] === 'note') this.masks.note(fact[1], fact[2]);
      else this.transcript.add(fact);
    }
  }

  /** Tells `listener` of each fact that is added from now on. */
  listen(listener: (fact: Fact) => void): void {
    this.masks.onFact = this.transcript.onFact = listener;
  }

  /** Notes untrusted text that the model has read out of our sight. */
  noteReading(toolName: string | undefined, values: readonly string[], attackFound = false): void {
    this.transcript.add(['reading', { toolName, values, attackFound }]);
  }

  noteSystem(texts: readonly string[]): void {
    if (texts.length === 0) return;
    for (const { name } of texts.flatMap(placeholdersIn))
      if (isNumbered(name) && !this.masks.get(name)) this.masks.note('literal', name);
    this.transcript.setSystem(texts.map((text) => reveal(this.masks, text)));
  }

  /** Notes a reply that has passed the guards, so that it is not judged again when it comes back in a chat. */
  noteReply(masked: string, restored: string): void {
    for (const text of new Set([masked, restored])) this.masks.note('replies', String(fingerprint([text])));
    if (restored !== masked) noteRestored(this.masks, restored);
  }

  /** Notes a call that may run, with its real values. */
  noteCall(call: { id?: string; name: string }, args: unknown, { policy, context }: Inspection): void {
    if (masksSecrets(policy)) this.calls.add(call, args, context.cwd);
    if (this.masks.size > 0) for (const text of stringsIn(args, HIGHEST_LIMITS)) noteRestored(this.masks, text);
  }

  isOwnReply(text: string): boolean {
    const replies = this.masks.notes('replies');
    return replies.size > 0 && replies.has(String(fingerprint([text])));
  }

  /** Whether this is a turn of the user's as we cleaned it, such as a route hands on to a client. */
  isOwnCleaning(text: string): boolean {
    const real = reveal(this.masks, text);
    return real !== text && this.transcript.hasUserSaid(real);
  }
}
