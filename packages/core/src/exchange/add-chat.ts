import { OpenCalls } from '../calls/sources.js';
import type { Inspection } from '../engine/inspection.js';
import type { Passage } from '../engine/passage.js';
import { Piece, type View } from '../engine/piece.js';
import { masksSecrets } from '../engine/policy.js';
import { addJson, addValue, type Structure } from '../engine/structure.js';
import type { Role } from '../engine/who-acts.js';
import type { Chat, Slot } from '../formats/read-chat.js';
import { isRecord } from '../support/check-options.js';
import { fingerprint } from '../support/fingerprint.js';
import { parseArguments } from '../support/parse-json.js';
import { endsStep, type Pausable } from '../support/pausable.js';
import { reveal } from '../text/restorer.js';
import type { ExchangeMemory } from './memory.js';

export function checkChat(messages: unknown): asserts messages is readonly object[] {
  if (!Array.isArray(messages) || !messages.every(isRecord))
    throw new TypeError("A chat is a list of messages such as { role: 'user', content: 'Hello' }.");
}

export const systemOf = (slots: readonly Slot[]): string[] =>
  slots.flatMap(({ speaker, value }) => (speaker === 'system' && typeof value === 'string' ? [value] : []));

/** Adds the strings of one chat to an inspection, oldest first. */
export class ChatPieces {
  readonly #structures = new Map<Slot, Structure>();
  readonly #ends = new Map<number, number>();
  readonly #calls: OpenCalls | undefined;
  /** The message with which the model last began to answer. All before it has gone to the model. */
  #answerStart = 0;

  /** `prints` has the chat's fingerprint up to each message that gives no slots, as it is known. The rest are added. */
  constructor(
    private readonly inspection: Inspection,
    private readonly chat: Chat,
    private readonly trustSystem: boolean,
    private readonly memory?: ExchangeMemory,
    readonly prints: (number | undefined)[] = [],
  ) {
    if (memory && masksSecrets(inspection.policy)) this.#calls = new OpenCalls(memory.masks);
  }

  *add(): Pausable<void> {
    const { slots, known } = this.chat;
    let next = 0;
    for (const [message, { speaker }] of known.kinds.entries()) {
      if (speaker === 'assistant' && known.kinds[message - 1]?.speaker !== 'assistant') this.#answerStart = message;
      if (message < this.prints.length) continue;
      const first = next;
      while (slots[next]?.message === message) next++;
      if (endsStep(message)) yield;
      yield* this.#addMessage(message, slots.slice(first, next));
    }
  }

  /** A copy of the messages, for once the guards have run. */
  cleaned(): unknown[] {
    const changed = [...this.#structures].filter(([, { pieces }]) => pieces.some(({ edited }) => edited));
    return this.chat.rebuild(new Map(changed.map(([slot, structure]) => [slot, structure.cleaned()])));
  }

  *#addMessage(message: number, slots: readonly Slot[]): Pausable<void> {
    const { inspection, chat } = this;
    const firstPiece = inspection.pieces.all.length;
    const passages = new Map<unknown, Passage>();
    const spoken: Piece[] = [];
    for (const [at, slot] of slots.entries()) {
      if (endsStep(at)) yield;
      if (this.trustSystem && slot.speaker === 'system') continue;
      const role = this.#roleOf(slot, slots.length === 1);
      const name = slot.result ?? `${slot.speaker} ${role}`;
      if (!passages.has(name)) passages.set(name, this.#open(slot, role));
      const add = slot.form === 'json' ? addJson : addValue;
      const structure = add(inspection, passages.get(name)!, slot.value, slot.place);
      this.#structures.set(slot, structure);
      if (slot.call && slot.call !== slots[at + 1]?.call) this.#noteCall(slots, at);
      const isSpoken = slot.form === 'prose' || (message === chat.newest && slot.place.key !== 'name');
      if (isSpoken && slot.speaker !== 'tool') for (const piece of structure.pieces) spoken.push(piece);
    }
    this.#notePrint(message, inspection.pieces.all.slice(firstPiece));
    this.#joinParts(spoken, message);
  }

  #roleOf({ speaker, message, value, form }: Slot, isAlone: boolean): Role {
    if (speaker === 'tool') return 'new';
    const isProse = form === 'prose';
    if (speaker === 'assistant') return isProse && this.memory?.isOwnReply(value as string) ? 'admitted' : 'assistant';
    // A turn in several parts is judged as one text too, which no part has passed as.
    if (isProse && isAlone && this.memory?.isOwnCleaning(value as string)) return 'admitted';
    if (message !== this.chat.newest) return 'earlier';
    return this.inspection.context.followUp ? 'repeated' : 'new';
  }

  #open({ speaker, result, message }: Slot, role: Role): Passage {
    const about = { role, position: { message, ends: this.#ends }, follows: this.prints[this.#answerStart - 1] };
    if (speaker === 'assistant')
      return this.inspection.passage({ ...about, origin: 'assistant turn', context: { speaker } });
    if (speaker !== 'tool') return this.inspection.passage({ ...about, origin: 'user' });
    return this.inspection.passage({
      ...about,
      stage: 'tool_output',
      origin: 'third party in chat',
      callId: result?.id,
      source: result && this.#calls?.answer(result),
      context: { toolName: result?.name },
    });
  }

  /** Takes the last slot of a call. A built-in tool's arguments may be spread over several. */
  #noteCall(slots: readonly Slot[], last: number): void {
    if (!this.#calls) return;
    const { call } = slots[last]!;
    const parts: [string | number, unknown][] = [];
    for (let at = last; slots[at]?.call === call; at--) {
      const { value, place } = slots[at]!;
      parts.push([place.key, parseArguments(value)]);
    }
    this.#calls.add(call!, Object.fromEntries(parts));
  }

  #notePrint(message: number, pieces: readonly Piece[]): void {
    const before = this.prints.at(-1);
    if (pieces.length === 0) return void this.prints.push(before);
    // With real values, so that a chat has one fingerprint whether it comes as typed or as cleaned.
    const masks = this.inspection.vault.open();
    const print = fingerprint([String(before), ...pieces.map(({ text }) => reveal(masks, text))]);
    this.prints.push(print);
    this.#ends.set(print, message);
  }

  /** The model reads the parts of a turn as one text, so an attack split between them must be judged as one. */
  #joinParts(spoken: readonly Piece[], message: number): void {
    const parts = spoken.filter(({ scalar }) => !scalar);
    if (parts.length < 2) return;
    const join = (view: View): string => parts.map(view).join(' ');
    const whole = new Piece(
      join(({ text }) => text),
      parts[0]!.passage,
      { parent: undefined, key: message },
    );
    whole.augmented = join;
    whole.parts = parts;
    this.inspection.pieces.all.push(whole);
  }
}
