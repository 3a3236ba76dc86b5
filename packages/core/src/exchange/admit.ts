import type { Steps } from '../engine/drive.js';
import type { Inspection } from '../engine/inspection.js';
import { MAX_FINDINGS } from '../engine/report.js';
import type { Verdict } from '../engine/verdict.js';
import { readChatInSteps, type Chat } from '../formats/read-chat.js';
import type { Pausable } from '../support/pausable.js';
import { ChatPieces, systemOf } from './add-chat.js';
import { copyNew, extended, sharedStart, type ChatCache } from './chat-cache.js';
import type { ExchangeMemory } from './memory.js';
import type { AdmitOptions } from './options.js';
import { snapshot } from './snapshot.js';

export type Input = string | readonly object[];

/** What an exchange admitted last. It tells a later step from a new request by this, since a client can forge any history. */
export class LastRequest {
  cache: ChatCache | undefined;
  /** The fingerprint of its chat. */
  print: number | undefined;
  /** The strings of the newest turn, as given and as cleaned. */
  readonly #newest = new Set<string>();
  /** Tells a user who says the same again from a later step. It is unknown after a text. */
  #turnCount: number | undefined;

  note({ pieces, context, vault }: Inspection, chat?: Chat): void {
    if (!context.followUp) this.#newest.clear();
    for (const piece of pieces.all) {
      const { origin, position } = piece.passage;
      const isNewest = chat ? position!.message === chat.newest : piece.passage.role !== 'earlier';
      if (origin === 'user' && isNewest && !piece.parts) this.#newest.add(piece.text).add(piece.cleaned(vault));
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
export function* admitChat(
  { inspection, memory, last, options }: Admitting,
  given: readonly object[],
): Steps<Verdict<{ messages: unknown[] }>> {
  const { trustSystem = true, rawResults } = options;
  const { policy, context, report } = inspection;
  // Copied, so that a message which the caller adds while a guard is awaited does not count as judged.
  const messages = [...given];
  const settings = { ...options.context, trustSystem, rawResults, requests: memory.masks.requests };
  const start = sharedStart(last.cache, messages, policy, settings);
  const copies = copyNew(start, messages);
  const prints = start.messages.map(({ print }) => print);

  let chat: Chat | undefined;
  function* gather(): Pausable<() => { messages: unknown[] }> {
    const read = yield* readChatInSteps(messages, policy.limits, { known: start.known, trustsSignatures: trustSystem });
    context.followUp ??= report.knowsNewest = last.isRepeatedIn(read);
    const pieces = new ChatPieces(inspection, read, trustSystem, memory, prints);
    yield* pieces.add();
    chat = read;
    const cachedAt = (at: number): object | undefined => start.messages[at]?.cleaned;
    return () => ({
      messages: pieces.cleaned().map((message, at) => (cachedAt(at) ? snapshot(cachedAt(at)!) : message)),
    });
  }
  const verdict = yield* inspection.run(gather, { messages });
  // Without a chat, monitor mode has let one through that is past a limit.
  if (!verdict.allowed || !chat) return verdict;

  if (inspection.isLarge) yield;
  memory.transcript.absorb(inspection);
  const inChat = [...start.messages.flatMap(({ system }) => system), ...systemOf(chat.slots)];
  memory.noteSystem([...asList(options.system), ...(trustSystem ? inChat : [])]);

  if (inspection.isLarge) yield;
  last.note(inspection, chat);
  last.cache = extended(start, inspection, { chat, copies, cleaned: verdict.messages, prints });
  last.print = prints.at(-1);
  const findings = [...start.messages.flatMap((judged) => judged.findings), ...verdict.findings];
  return { ...verdict, findings: findings.slice(-MAX_FINDINGS) };
}

/** Admits a text, or several texts and chats as one request. */
export function* admitTogether(
  { inspection, memory, last, options }: Admitting,
  inputs: readonly Input[],
): Steps<Verdict<{ inputs: readonly unknown[] }>> {
  function* add(input: Input): Pausable<() => unknown> {
    if (typeof input === 'string') {
      const role = memory.isOwnCleaning(input) ? 'admitted' : undefined;
      const piece = inspection.pieces.add(input, inspection.passage({ role }));
      return () => piece.cleaned(inspection.vault);
    }
    const { trustSystem = true } = options;
    const chat = yield* readChatInSteps(input, inspection.policy.limits, { trustsSignatures: trustSystem });
    const pieces = new ChatPieces(inspection, chat, trustSystem, memory);
    yield* pieces.add();
    return () => pieces.cleaned();
  }
  function* gather(): Pausable<() => { inputs: readonly unknown[] }> {
    const builders: (() => unknown)[] = [];
    for (const input of inputs) builders.push(yield* add(input));
    return () => ({ inputs: builders.map((build) => build()) });
  }
  const verdict = yield* inspection.run(gather, { inputs });
  if (!verdict.allowed) return verdict;

  if (inspection.isLarge) yield;
  memory.transcript.absorb(inspection);
  memory.noteSystem(asList(options.system));
  last.note(inspection);
  return verdict;
}
