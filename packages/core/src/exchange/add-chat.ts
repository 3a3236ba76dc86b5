import { contextOfSource, OpenCalls } from '../calls/sources.js';
import type { Inspection } from '../engine/inspection.js';
import type { Passage, Position } from '../engine/passage.js';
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
import { maskAsBefore } from './restored-texts.js';

export function checkChat(messages: unknown): asserts messages is readonly object[] {
  if (!Array.isArray(messages) || !messages.every(isRecord))
    throw new TypeError("A chat is a list of messages such as { role: 'user', content: 'Hello' }.");
}

export const systemOf = (slots: readonly Slot[]): string[] =>
  slots.flatMap(({ speaker, value }) => (speaker === 'system' && typeof value === 'string' ? [value] : []));

/** Fingerprints of a chat: up to and with one message, and up to where the model had last begun to answer. */
export type Prints = { readonly upToHere: number | undefined; readonly sent: number | undefined };

/** The message whose slots are being added. */
type MessageInHand = {
  position: Position;
  follows: number | undefined;
  hasOneSlot: boolean;
  firstPiece: number;
  passages: Map<unknown, Passage>;
  /** The pieces that the model reads as one turn. */
  spoken: Piece[];
};

const AT_START: Prints = { upToHere: undefined, sent: undefined };

/** Adds the strings of one chat to an inspection, oldest first. */
export class ChatPieces {
  /** For each message that was added. */
  readonly prints: Prints[] = [];
  readonly #structures = new Map<Slot, Structure>();
  readonly #ends = new Map<number, number>();
  readonly #masksAsBefore: boolean;
  readonly #calls: OpenCalls | undefined;

  constructor(
    private readonly inspection: Inspection,
    private readonly chat: Chat,
    private readonly trustSystem: boolean,
    private readonly memory?: ExchangeMemory,
  ) {
    const { monitor, protectors } = inspection.policy;
    this.#masksAsBefore = memory !== undefined && !monitor && protectors.some(({ traits }) => traits.masks);
    if (memory && masksSecrets(inspection.policy)) this.#calls = new OpenCalls(memory.masks);
  }

  /** Begins at the message `first`, if those before it are known already and end with these prints. */
  *add(first = 0, { upToHere, sent }: Prints = AT_START): Pausable<void> {
    const { slots, known } = this.chat;
    const isAnswer = (message: number): boolean => known.kinds[message]?.speaker === 'assistant';
    for (let message = first, next = 0; message < known.kinds.length; message++) {
      if (isAnswer(message) && !isAnswer(message - 1)) sent = upToHere;
      const inHand = this.#begin(message, sent, slots[next + 1]?.message !== message);
      for (; slots[next]?.message === message; next++) {
        if (endsStep(next)) yield;
        this.#addSlot(next, inHand);
      }
      upToHere = this.#printAfter(upToHere, inHand);
      this.prints.push({ upToHere, sent });
      this.#joinParts(inHand.spoken, message);
    }
  }

  /** A copy of the messages, for once the guards have run. */
  cleaned(): unknown[] {
    const changed = [...this.#structures].filter(([, { pieces }]) => pieces.some(({ edited }) => edited));
    return this.chat.rebuild(new Map(changed.map(([slot, structure]) => [slot, structure.cleaned()])));
  }

  #begin(message: number, follows: number | undefined, hasOneSlot: boolean): MessageInHand {
    const [position, firstPiece] = [{ message, ends: this.#ends }, this.inspection.pieces.all.length];
    return { position, follows, hasOneSlot, firstPiece, passages: new Map(), spoken: [] };
  }

  #addSlot(at: number, inHand: MessageInHand): void {
    const { slots, newest } = this.chat;
    const slot = slots[at]!;
    if (this.trustSystem && slot.speaker === 'system') return;
    const role = this.#roleOf(slot, inHand.hasOneSlot);
    const name = slot.result ?? `${slot.speaker} ${role}`;
    if (!inHand.passages.has(name)) inHand.passages.set(name, this.#open(slot, role, inHand));
    const add = slot.form === 'json' ? addJson : addValue;
    const structure = add(this.inspection, inHand.passages.get(name)!, slot.value, slot.place);
    this.#structures.set(slot, structure);
    if (slot.speaker === 'assistant' && this.#masksAsBefore) structure.pieces.forEach(maskAsBefore);
    if (slot.call && slot.call !== slots[at + 1]?.call) this.#noteCall(slots, at);
    const isSpoken = slot.form === 'prose' || (slot.message === newest && slot.place.key !== 'name');
    if (isSpoken && slot.speaker !== 'tool')
      for (const piece of structure.pieces) if (!piece.scalar) inHand.spoken.push(piece);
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

  #open({ speaker, result }: Slot, role: Role, { position, follows }: MessageInHand): Passage {
    const { inspection } = this;
    if (speaker === 'assistant')
      return inspection.passage({ role, position, follows, origin: 'assistant turn', context: { speaker } });
    if (speaker !== 'tool') return inspection.passage({ role, position, follows, origin: 'user' });
    const source = result && this.#calls?.answer(result);
    return inspection.passage({
      role,
      position,
      follows,
      stage: 'tool_output',
      origin: 'third party in chat',
      callId: result?.id,
      source,
      context: { toolName: result?.name, ...contextOfSource(source) },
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
    this.#calls.add(call!, Object.fromEntries(parts), this.inspection.context.cwd);
  }

  #printAfter(before: number | undefined, { position, firstPiece }: MessageInHand): number | undefined {
    const { pieces, vault } = this.inspection;
    if (pieces.all.length === firstPiece) return before;
    // With real values, so that a chat has one fingerprint whether it comes as typed or as cleaned.
    const print = fingerprint(
      pieces.all.slice(firstPiece).map(({ text }) => reveal(vault.open(), text)),
      before,
    );
    this.#ends.set(print, position.message);
    return print;
  }

  /** The model reads the parts of a turn as one text, so an attack split between them must be judged as one. */
  #joinParts(parts: readonly Piece[], message: number): void {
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
