import type { Steps } from '../engine/drive.js';
import type { Inspection } from '../engine/inspection.js';
import { MAX_FINDINGS } from '../engine/report.js';
import type { Verdict } from '../engine/verdict.js';
import { readChatInSteps, type Chat } from '../formats/read-chat.js';
import { fingerprint } from '../support/fingerprint.js';
import type { Pausable } from '../support/pausable.js';
import { addChat } from './add-chat.js';
import { JudgedHistory } from './judged-history.js';
import type { AdmitOptions } from './options.js';
import type { Recollection } from './recollection.js';

export type Input = string | readonly object[];

type Admitted = Verdict<{ inputs: readonly unknown[] }>;

const systemOf = ({ slots }: Chat): string[] =>
  slots.flatMap(({ speaker, value }) => (speaker === 'system' && typeof value === 'string' ? [value] : []));

/**
 * Admits the requests of one exchange. It tells a later step from a new request by what it has really admitted, since a
 * client can forge any history.
 */
export class Admission {
  #history = new JudgedHistory();
  /** Of the newest turn's strings, as given and as cleaned. */
  readonly #prints = new Set<number>();
  /** Tells a user who says the same again from a later step. It is unknown after a text. */
  #turnCount: number | undefined;

  constructor(private readonly recollection: Recollection) {}

  /** `begin` starts an inspection, of a later step or not. */
  *admit(begin: (followUp?: boolean) => Inspection, inputs: readonly Input[], options: AdmitOptions): Steps<Admitted> {
    const { trustSystem = true, system } = options;
    const inspection = begin(options.followUp);
    const { vault, policy, context } = inspection;
    // Copied, so that a message which the caller adds while a guard is awaited does not count as judged.
    const only = inputs.length === 1 && typeof inputs[0] !== 'string' ? [...inputs[0]!] : undefined;
    const history = only && this.#history.sharedWith(only, policy, { trustSystem, ...options.context });
    const copies = history?.copyNew(only!);
    let chat: Chat | undefined;

    const { recollection } = this;
    const isRepeatedIn = (read: Chat): boolean => this.#isRepeatedIn(read);
    function* add(input: Input): Pausable<() => unknown> {
      if (typeof input === 'string') {
        const piece = inspection.add(input, inspection.passage());
        return () => piece.cleaned(vault);
      }
      const read = yield* readChatInSteps(only ?? input, policy.limits, {
        known: history?.known,
        trustsSignatures: trustSystem,
      });
      if (only) context.followUp ??= inspection.report.knowsNewest = isRepeatedIn(read);
      const build = yield* addChat(inspection, read, {
        trustSystem,
        isOwnReply: (text) => recollection.isOwnReply(text),
      });
      if (!history) return build;
      chat = read;
      return () => history.complete(build());
    }
    function* gather(): Pausable<() => { inputs: readonly unknown[] }> {
      const builders: (() => unknown)[] = [];
      for (const input of inputs) builders.push(yield* add(input));
      return () => ({ inputs: builders.map((build) => build()) });
    }
    const verdict = yield* inspection.run(gather, { inputs });
    if (!verdict.allowed) return verdict;

    if (inspection.isLarge) yield;
    this.#noteNewest(inspection, chat);
    if (history?.isStale(vault)) {
      this.#history = new JudgedHistory();
      return yield* this.admit(begin, [only!], { ...options, followUp: true });
    }
    this.recollection.absorb(inspection);
    const inChat = trustSystem && chat ? [...history!.system, ...systemOf(chat)] : [];
    this.recollection.setSystem([...(system === undefined ? [] : [system]), ...inChat], vault);
    if (!chat) return verdict;
    if (inspection.isLarge) yield;
    const findings = [...history!.findings, ...verdict.findings].slice(-MAX_FINDINGS);
    history!.extend(inspection, chat, copies!, verdict.inputs[0] as unknown[]);
    this.#history = history!;
    return { ...verdict, findings };
  }

  #noteNewest({ pieces, context, vault }: Inspection, chat: Chat | undefined): void {
    if (!context.followUp) this.#prints.clear();
    for (const piece of pieces) {
      const { stage, role } = piece.passage;
      if (piece.parts || stage !== 'input' || (role !== 'new' && role !== 'repeated')) continue;
      this.#prints.add(fingerprint([piece.text]));
      if (piece.edited) this.#prints.add(fingerprint([piece.cleaned(vault)]));
    }
    this.#turnCount = chat?.turnCount;
  }

  #isRepeatedIn({ slots, newest, turnCount }: Chat): boolean {
    const said = slots.filter(({ message, speaker }) => message === newest && speaker === 'user');
    const isKnown = said.every(({ value }) => typeof value === 'string' && this.#prints.has(fingerprint([value])));
    return isKnown && (this.#turnCount === undefined ? said.length > 0 : this.#turnCount === turnCount);
  }
}
