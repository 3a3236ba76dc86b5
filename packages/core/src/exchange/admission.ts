import type { Steps } from '../engine/drive.js';
import type { Inspection } from '../engine/inspection.js';
import type { Verdict } from '../engine/verdict.js';
import { readChat, type Chat } from '../formats/read-chat.js';
import { fingerprint } from '../support/fingerprint.js';
import { addChat } from './add-chat.js';
import type { AdmitOptions } from './options.js';
import type { Recollection } from './recollection.js';

export type Input = string | readonly object[];

const countUserTurns = ({ slots }: Chat): number =>
  new Set(slots.filter(({ speaker }) => speaker === 'user').map(({ message }) => message)).size;

/**
 * Admits the requests of one exchange. It tells a later step from a new request by what it has really admitted, since a
 * client can forge any history.
 */
export class Admission {
  /** Of the newest turn's strings, as given and as cleaned. */
  readonly #prints = new Set<number>();
  /** Tells a user who says the same again from a later step. It is unknown after a text. */
  #turnCount: number | undefined;

  constructor(private readonly recollection: Recollection) {}

  *admit(
    inspection: Inspection,
    inputs: readonly Input[],
    { trustSystem = true, system }: AdmitOptions,
  ): Steps<Verdict<{ inputs: readonly unknown[] }>> {
    const { vault, policy, context, pieces } = inspection;
    const instructions = system === undefined ? [] : [system];
    let turnCount: number | undefined;

    const add = (input: Input): (() => unknown) => {
      if (typeof input === 'string') {
        const piece = inspection.add(input, inspection.passage());
        return () => piece.cleaned(vault);
      }
      const chat = readChat(input, policy.limits);
      if (inputs.length === 1) {
        turnCount = countUserTurns(chat);
        context.followUp ??= this.#isRepeatedIn(chat, turnCount);
      }
      for (const { speaker, value } of chat.slots)
        if (trustSystem && speaker === 'system' && typeof value === 'string') instructions.push(value);
      return addChat(inspection, chat, { trustSystem, isOwnReply: (text) => this.recollection.isOwnReply(text) });
    };
    const verdict = yield* inspection.run<{ inputs: readonly unknown[] }>(
      () => {
        const builders = inputs.map(add);
        return () => ({ inputs: builders.map((build) => build()) });
      },
      { inputs },
    );
    if (!verdict.allowed) return verdict;

    const newest = pieces.filter(
      ({ parts, passage: { stage, role } }) => !parts && stage === 'input' && (role === 'new' || role === 'repeated'),
    );
    if (!context.followUp) this.#prints.clear();
    for (const piece of newest) this.#prints.add(fingerprint([piece.text])).add(fingerprint([piece.cleaned(vault)]));
    this.#turnCount = turnCount;
    this.recollection.setSystem(instructions.map((text) => vault.restore(text)));
    return verdict;
  }

  #isRepeatedIn({ slots, newest }: Chat, turnCount: number): boolean {
    const said = slots.filter(({ message, speaker }) => message === newest && speaker === 'user');
    const isKnown = said.every(({ value }) => typeof value === 'string' && this.#prints.has(fingerprint([value])));
    return isKnown && (this.#turnCount === undefined ? said.length > 0 : this.#turnCount === turnCount);
  }
}
