import type { ExchangeView, Reading } from '../contract/exchange-view.js';
import type { Inspection } from '../engine/inspection.js';
import type { Passage } from '../engine/passage.js';
import { fingerprint } from '../support/fingerprint.js';
import { placeholdersIn } from '../text/placeholders.js';
import type { Vault } from '../text/vault.js';
import { RetrievedTexts } from './retrieved-texts.js';

/** The most characters that an exchange remembers of untrusted text, and again of what the user said. */
const MOST_REMEMBERED = 4_000_000;
// What a short string costs in memory, counted as characters.
const OVERHEAD = 16;
const MOST_PRINTS = 100_000;

export type SavedRecollection = Omit<ExchangeView, 'attackFound'> & { replies: number[]; retrieved?: string[] };

type Known = {
  system: readonly string[];
  user: string[];
  readings: Reading[];
  attackFound: boolean;
  incomplete: boolean;
};

const weigh = (texts: readonly string[]): number => texts.reduce((sum, { length }) => sum + length + OVERHEAD, 0);

function addBounded(prints: Set<number>, print: number): void {
  if (prints.add(print).size > MOST_PRINTS) prints.delete(prints.values().next().value!);
}

/** Who said what in an exchange. Past its bound it forgets the oldest text, but never that it was read. */
export class Recollection {
  readonly #known: Known = { system: [], user: [], readings: [], attackFound: false, incomplete: false };
  readonly #said = new Set<string>();
  readonly #read = new Set<number>();
  readonly #replies = new Set<number>();
  readonly #retrieved = new RetrievedTexts(MOST_REMEMBERED);
  #userWeight = 0;
  #readWeight = 0;

  get view(): ExchangeView {
    return this.#known;
  }

  /** Takes in all that an allowed inspection has let through to the model. */
  absorb({ pieces, thirdParty, vault }: Inspection): void {
    const texts = new Map<Passage, string[]>(thirdParty.map((passage) => [passage, []]));
    for (const piece of pieces) {
      const { passage, text, parts } = piece;
      if (parts || passage.origin === 'model' || passage.context.speaker) continue;
      const real = placeholdersIn(text).length > 0 ? vault.restore(piece.cleaned(vault)) : text;
      texts
        .set(passage, texts.get(passage) ?? [])
        .get(passage)!
        .push(real);
      if (passage.stage === 'context' && passage.role === 'new')
        this.#retrieved.add(vault.restore(piece.cleaned(vault)));
    }
    for (const [{ origin, context, numbers, attackFound }, values] of texts) {
      if (origin.startsWith('third party'))
        this.addReading({ toolName: context.toolName, values: [...values, ...numbers], attackFound });
      else for (const text of values) this.#addUserText(this.#retrieved.cutFrom(text));
    }
  }

  setSystem(texts: readonly string[], vault: Vault): void {
    if (texts.length > 0) this.#known.system = texts.map((text) => this.#retrieved.cutFrom(vault.restore(text)));
  }

  addReading(reading: Reading): void {
    const { toolName = '', values, attackFound } = reading;
    const print = fingerprint([toolName, String(attackFound), ...values]);
    if (this.#read.has(print)) return;
    addBounded(this.#read, print);
    this.#known.attackFound ||= attackFound;
    this.#known.readings.push(reading);
    if ((this.#readWeight += weigh(values) + OVERHEAD) > MOST_REMEMBERED) this.#forgetReadings();
  }

  noteReply(text: string): void {
    addBounded(this.#replies, fingerprint([text]));
  }

  isOwnReply(text: string): boolean {
    return this.#replies.size > 0 && this.#replies.has(fingerprint([text]));
  }

  /** Whether the user or the system prompt named this host, other than in an e-mail address. */
  names(host: string): boolean {
    const name = host.replace(/^www\./, '').replace(/\W/g, '\\$&');
    const standingAlone = new RegExp(String.raw`(?<![\w.@-])(?:www\.)?${name}(?![\w-]|\.\w)`, 'i');
    return [...this.#known.system, ...this.#known.user].some((text) => standingAlone.test(text));
  }

  save(): SavedRecollection {
    const { system, user, readings, incomplete } = this.#known;
    return { system, user, readings, incomplete, replies: [...this.#replies], retrieved: this.#retrieved.all };
  }

  load({ system, user, readings, incomplete, replies, retrieved = [] }: SavedRecollection): void {
    for (const text of retrieved) this.#retrieved.add(text);
    this.#known.system = system;
    this.#known.incomplete ||= incomplete;
    for (const text of user) this.#addUserText(text);
    for (const reading of readings) this.addReading(reading);
    for (const print of replies) this.#replies.add(print);
  }

  #addUserText(text: string): void {
    if (this.#said.has(text)) return;
    const { user } = this.#known;
    this.#said.add(text);
    user.push(text);
    for (this.#userWeight += weigh([text]); this.#userWeight > MOST_REMEMBERED;) {
      const oldest = user.shift()!;
      this.#said.delete(oldest);
      this.#userWeight -= weigh([oldest]);
    }
  }

  /** Forgets down to three quarters of the bound, so that it is seldom needed. One empty reading stays for each tool. */
  #forgetReadings(): void {
    const { readings } = this.#known;
    const traces = new Map<string | undefined, Reading>();
    let count = 0;
    while (count < readings.length && this.#readWeight > MOST_REMEMBERED * 0.75) {
      const { toolName, values, attackFound } = readings[count++]!;
      this.#readWeight -= weigh(values) + OVERHEAD;
      traces.set(toolName, {
        toolName,
        values: [],
        attackFound: attackFound || Boolean(traces.get(toolName)?.attackFound),
      });
    }
    this.#readWeight += traces.size * OVERHEAD;
    Object.assign(this.#known, { readings: [...traces.values(), ...readings.slice(count)], incomplete: true });
  }
}
