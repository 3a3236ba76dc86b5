import type { Inspection } from '../engine/inspection.js';
import type { Passage } from '../engine/passage.js';
import { Piece, type View } from '../engine/piece.js';
import { addJson, addValue, type Structure } from '../engine/structure.js';
import type { Role } from '../engine/who-acts.js';
import type { Chat, Slot } from '../formats/read-chat.js';
import { isRecord } from '../support/check-options.js';
import { endsStep, type Pausable } from '../support/pausable.js';

type ChatSettings = {
  trustSystem: boolean;
  /** Whether an assistant's text is known to be one that passed the guards. */
  isOwnReply?: (text: string) => boolean;
};

export function checkChat(messages: unknown): asserts messages is readonly object[] {
  if (!Array.isArray(messages) || !messages.every(isRecord))
    throw new TypeError("A chat is a list of messages such as { role: 'user', content: 'Hello' }.");
}

/** The model reads the parts of a turn as one text, so an attack split between them must be judged as one. */
function joinParts(inspection: Inspection, parts: readonly Piece[], message: number): void {
  if (parts.length < 2) return;
  const join = (view: View): string => parts.map(view).join(' ');
  const text = join((part) => part.text);
  const whole = new Piece(text, parts[0]!.passage, { parent: undefined, key: message });
  whole.augmented = join;
  whole.parts = parts;
  inspection.pieces.push(whole);
}

/** Adds the strings of a chat, oldest first, and gives what builds its cleaned copy. */
export function* addChat(
  inspection: Inspection,
  chat: Chat,
  { trustSystem, isOwnReply }: ChatSettings,
): Pausable<() => unknown[]> {
  const newestRole = inspection.context.followUp ? 'repeated' : 'new';

  function roleOf({ speaker, message, value, form }: Slot): Role {
    if (speaker === 'tool') return 'new';
    if (speaker !== 'assistant') return message === chat.newest ? newestRole : 'earlier';
    return form === 'prose' && isOwnReply?.(value as string) ? 'admitted' : 'assistant';
  }

  function open({ speaker, result }: Slot, role: Role): Passage {
    if (speaker === 'assistant') return inspection.passage({ role, origin: 'assistant turn', context: { speaker } });
    if (speaker !== 'tool') return inspection.passage({ role, origin: 'user turn' });
    const context = { toolName: result?.name };
    return inspection.passage({
      stage: 'tool_output',
      role,
      origin: 'third party in chat',
      callId: result?.id,
      context,
    });
  }

  const structures = new Map<Slot, Structure>();
  const passages = new Map<unknown, Passage>();
  let spoken: Piece[] = [];
  for (const [at, slot] of chat.slots.entries()) {
    if (endsStep(at)) yield;
    if (!(trustSystem && slot.speaker === 'system')) {
      const role = roleOf(slot);
      const name = slot.result ?? `${slot.speaker} ${role}`;
      const passage = passages.get(name) ?? passages.set(name, open(slot, role)).get(name)!;
      const structure = (slot.form === 'json' ? addJson : addValue)(inspection, passage, slot.value, slot.place);
      structures.set(slot, structure);
      const isSpoken = slot.form === 'prose' || (slot.message === chat.newest && slot.place.key !== 'name');
      if (isSpoken && slot.speaker !== 'tool') for (const piece of structure.pieces) spoken.push(piece);
    }
    if (chat.slots[at + 1]?.message === slot.message) continue;
    joinParts(inspection, spoken, slot.message);
    spoken = [];
    passages.clear();
  }

  return () => {
    const changed = [...structures].filter(([, { pieces }]) => pieces.some(({ edited }) => edited));
    return chat.rebuild(new Map(changed.map(([slot, structure]) => [slot, structure.cleaned()])));
  };
}
