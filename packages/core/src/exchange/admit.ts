import type { Steps } from '../engine/drive.js';
import type { Inspection } from '../engine/inspection.js';
import { MAX_FINDINGS } from '../engine/report.js';
import type { Verdict } from '../engine/verdict.js';
import { readChatInSteps, type Chat } from '../formats/read-chat.js';
import type { Pausable } from '../support/pausable.js';
import { ChatPieces, systemOf, type Prints } from './add-chat.js';
import { copyNew, extended, putCachedIn, sharedStart, type ChatCache } from './chat-cache.js';
import type { ExchangeMemory } from './memory.js';
import type { AdmitOptions } from './options.js';

export type Input = string | readonly object[];

/** What an exchange admitted last. It tells a later step from a new request by this, since a client can forge any history. */
export class LastRequest {
  cache: ChatCache | undefined;
  /** The fingerprint of its chat. */
  print: number | undefined;
  /** The strings of the newest turn, as given and as cleaned. */
  readonly #newest = new Set<string>();
  /** Its earlier turns, if anything was found in it. */
  readonly earlier = new Set<string>();
  /** Tells a user who says the same again from a later step. It is unknown after a text. */
  #turnCount: number | undefined;

  note({ pieces, context, vault, report }: Inspection, chat?: Chat): void {
    if (!context.followUp) for (const texts of [this.#newest, this.earlier]) texts.clear();
    for (const piece of pieces.all) {
      const { origin, position } = piece.passage;
      const isNewest = chat ? position!.message === chat.newest : piece.passage.role !== 'earlier';
      if (origin === 'user' && isNewest && !piece.parts) this.#newest.add(piece.text).add(piece.cleaned(vault));
      else if (piece.passage.role === 'earlier' && report.findings.length > 0) this.earlier.add(piece.text);
    }
    this.#turnCount = chat?.turnCount;
  }

  isRepeatedIn({ slots, newest, turnCount }: Chat): boolean {
    const said = slots.filter(({ message, speaker }) => message === newest && speaker === 'user');
    const isKnown = said.every(({ value }) => this.#newest.has(value as string));
    return isKnown && (this.#turnCount === undefined ? said.length > 0 : this.#turnCount === turnCount);
  }
}

/** What one admission works with. */
export type Admitting = { inspection: Inspection; memory: ExchangeMemory; last: LastRequest; options: AdmitOptions };

const asList = (system: string | undefined): string[] => (system === undefined ? [] : [system]);

/** Admits a chat. Where it begins as the last one did, only the rest is judged. */
export function* admitChat(admitting: Admitting, given: readonly object[]): Steps<Verdict<{ messages: unknown[] }>> {
  const { inspection, memory, last, options } = admitting;
  const { trustSystem = true, rawResults, context } = options;
  // Copied, so that a message which the caller adds while a guard is awaited does not count as judged.
  const messages = given.slice();
  const settings = { context, trustSystem, rawResults, revision: memory.masks.revision };
  const start = sharedStart(last.cache, messages, inspection.policy, settings);
  const copies = copyNew(start, messages);

  const read: { chat?: Chat; prints?: Prints[] } = {};
  const verdict = yield* inspection.run(() => addRest(admitting, messages, start, read), { messages });
  const { chat, prints = [] } = read;
  // Without a chat, monitor mode has let one through that is past a limit.
  if (!verdict.allowed || !chat) return verdict;

  if (inspection.isLarge) yield;
  last.note(inspection, chat);
  last.cache = extended(start, inspection, { chat, copies, cleaned: verdict.messages, prints });
  last.print = (prints.at(-1) ?? start.messages.at(-1)?.prints)?.upToHere;
  const earlier = putCachedIn(verdict.messages, start);

  if (inspection.isLarge) yield;
  memory.transcript.absorb(inspection);
  memory.noteSystem(asList(options.system).concat(trustSystem ? [...earlier.system, ...systemOf(chat.slots)] : []));
  verdict.findings = earlier.findings.concat(verdict.findings).slice(-MAX_FINDINGS);
  return verdict;
}

/** Adds the messages that follow the cached ones, and leaves in `read` what it found. */
function* addRest(
  { inspection, memory, last, options }: Admitting,
  messages: readonly object[],
  start: ChatCache,
  read: { chat?: Chat; prints?: Prints[] },
): Pausable<() => { messages: unknown[] }> {
  const { trustSystem = true } = options;
  const reading = { known: start.known, trustsSignatures: trustSystem };
  const chat = yield* readChatInSteps(messages, inspection.policy.limits, reading);
  inspection.context.followUp ??= inspection.report.knowsNewest = last.isRepeatedIn(chat);
  inspection.report.knownEarlier = last.earlier;
  const pieces = new ChatPieces(inspection, chat, trustSystem, memory);
  yield* pieces.add(start.messages.length, start.messages.at(-1)?.prints);
  [read.chat, read.prints] = [chat, pieces.prints];
  return () => ({ messages: pieces.cleaned() });
}

function* addInputs(
  { inspection, memory, options }: Admitting,
  inputs: readonly Input[],
): Pausable<() => { inputs: readonly unknown[] }> {
  const { trustSystem = true } = options;
  const builders: (() => unknown)[] = [];
  for (const input of inputs) {
    if (typeof input === 'string') {
      const role = memory.isOwnCleaning(input) ? 'admitted' : undefined;
      const piece = inspection.pieces.add(input, inspection.passage({ role }));
      builders.push(() => piece.cleaned(inspection.vault));
    } else {
      const chat = yield* readChatInSteps(input, inspection.policy.limits, { trustsSignatures: trustSystem });
      const pieces = new ChatPieces(inspection, chat, trustSystem, memory);
      yield* pieces.add();
      builders.push(() => pieces.cleaned());
    }
  }
  return () => ({ inputs: builders.map((build) => build()) });
}

/** Admits a text, or several texts and chats as one request. */
export function* admitTogether(
  admitting: Admitting,
  inputs: readonly Input[],
): Steps<Verdict<{ inputs: readonly unknown[] }>> {
  const { inspection, memory, last, options } = admitting;
  const verdict = yield* inspection.run(() => addInputs(admitting, inputs), { inputs });
  if (!verdict.allowed) return verdict;

  if (inspection.isLarge) yield;
  memory.transcript.absorb(inspection);
  memory.noteSystem(asList(options.system));
  last.note(inspection);
  return verdict;
}
