import type { ExchangeView, Reading } from '../contract/exchange-view.js';
import type { Inspection } from '../engine/inspection.js';
import { isThirdParty, type Passage } from '../engine/passage.js';
import { fingerprint } from '../support/fingerprint.js';
import type { Masks } from '../text/masks.js';
import { reveal } from '../text/restorer.js';
import { RetrievedTexts } from './retrieved-texts.js';

/** The most characters that an exchange remembers of untrusted text, and again of what the user said. */
const MOST_REMEMBERED = 4_000_000;
// What a short string costs in memory, counted as characters.
const OVERHEAD = 16;

export type TranscriptFact =
  | readonly ['system', readonly string[]]
  | readonly ['user', string]
  | readonly ['retrieved', string]
  | readonly ['reading', Reading]
  | readonly ['incomplete'];

const weigh = (texts: readonly string[]): number => texts.reduce((sum, { length }) => sum + length + OVERHEAD, 0);

/** Who said what in an exchange. Past its bound it forgets the oldest text, but never that it was read. */
export class Transcript {
  /** What guards are shown. */
  readonly view = {
    system: [] as readonly string[],
    user: [] as string[],
    readings: [] as Reading[],
    attackFound: false as boolean,
    incomplete: false as boolean,
    isApproved: (subject: string): boolean => this.masks.notes('approved').has(subject),
  } satisfies ExchangeView;
  /** Hears all that is added. */
  onFact: ((fact: TranscriptFact) => void) | undefined;
  readonly #said = new Set<string>();
  readonly #read = new Map<number, Reading>();
  readonly #retrieved = new RetrievedTexts(MOST_REMEMBERED);
  #userWeight = 0;
  #readWeight = 0;

  constructor(private readonly masks: Masks) {}

  get weight(): number {
    return this.#userWeight + this.#readWeight;
  }

  /** Takes in all that an allowed inspection has let through to the model. */
  absorb({ pieces, thirdParty, vault }: Inspection): void {
    const read = new Map<Passage, string[]>(thirdParty.map((passage) => [passage, []]));
    const said: string[] = [];
    for (const piece of pieces.all) {
      const { passage, text, parts, scalar } = piece;
      if (parts || scalar || passage.origin === 'model' || passage.context.speaker) continue;
      const passed = (): string => reveal(vault.open(), piece.cleaned(vault));
      if (!isThirdParty(passage)) said.push(passed());
      else read.get(passage)!.push(piece.placeholders ? passed() : text);
      if (passage.stage === 'context' && passage.role === 'new') this.add(['retrieved', passed()]);
    }
    for (const text of said) this.add(['user', this.#retrieved.cutFrom(text)]);
    for (const [{ context, numbers, attackFound }, values] of read)
      this.add(['reading', { toolName: context.toolName, values: [...values, ...numbers], attackFound }]);
  }

  setSystem(texts: readonly string[]): void {
    this.add(['system', texts.map((text) => this.#retrieved.cutFrom(text))]);
  }

  /** Whether the guards have let this through as a turn of the user's. */
  hasUserSaid(text: string): boolean {
    return this.#said.has(text);
  }

  /** A fact that is known already changes nothing. */
  add(fact: TranscriptFact): void {
    if (this.#apply(fact)) this.onFact?.(fact);
  }

  *facts(): Generator<TranscriptFact> {
    const { system, user, readings, incomplete } = this.view;
    for (const text of this.#retrieved.all) yield ['retrieved', text];
    if (system.length > 0) yield ['system', system];
    for (const text of user) yield ['user', text];
    for (const reading of readings) yield ['reading', reading];
    if (incomplete) yield ['incomplete'];
  }

  #apply(fact: TranscriptFact): boolean {
    switch (fact[0]) {
      case 'system':
        return this.#replaceSystem(fact[1]);
      case 'user':
        return this.#addUserText(fact[1]);
      case 'retrieved':
        return this.#retrieved.add(fact[1]);
      case 'reading':
        return this.#addReading(fact[1]);
      case 'incomplete':
        return (this.view.incomplete = true);
    }
  }

  #replaceSystem(texts: readonly string[]): boolean {
    const { system } = this.view;
    if (texts.length === system.length && texts.every((text, at) => text === system[at])) return false;
    this.view.system = texts;
    return true;
  }

  #addUserText(text: string): boolean {
    if (this.#said.has(text)) return false;
    const { user } = this.view;
    this.#said.add(text);
    user.push(text);
    for (this.#userWeight += weigh([text]); this.#userWeight > MOST_REMEMBERED;) {
      const oldest = user.shift()!;
      this.#said.delete(oldest);
      this.#userWeight -= weigh([oldest]);
    }
    return true;
  }

  #addReading(reading: Reading): boolean {
    const { toolName = '', values, attackFound } = reading;
    const print = fingerprint([toolName, String(attackFound), ...values]);
    if (this.#read.has(print)) return false;
    this.#read.set(print, reading);
    this.view.attackFound ||= attackFound;
    this.view.readings.push(reading);
    if ((this.#readWeight += weigh(values) + OVERHEAD) > MOST_REMEMBERED) this.#forgetReadings();
    return true;
  }

  /** Forgets down to three quarters of the bound, so that it is seldom needed. One empty reading stays for each tool. */
  #forgetReadings(): void {
    const { readings } = this.view;
    const traces = new Map<string | undefined, Reading>();
    let count = 0;
    while (count < readings.length && this.#readWeight > MOST_REMEMBERED * 0.75) {
      const { toolName, values, attackFound } = readings[count++]!;
      this.#readWeight -= weigh(values) + OVERHEAD;
      traces.set(toolName, { toolName, values: [], attackFound: attackFound || !!traces.get(toolName)?.attackFound });
    }
    this.#readWeight += traces.size * OVERHEAD;
    const forgotten = new Set(readings.slice(0, count));
    for (const [print, reading] of this.#read) if (forgotten.has(reading)) this.#read.delete(print);
    Object.assign(this.view, { readings: [...traces.values(), ...readings.slice(count)], incomplete: true });
  }
}
