import type { Exchange } from '../exchange/exchange.js';
import { fingerprint } from '../support/fingerprint.js';
import type { Conversation } from './conversation.js';

/** Where a masked value stands in a turn. The turn is known by its fingerprint, so a trimmed history still matches. */
type MaskedSpan = { turn: number; start: number; end: number; rule: string; placeholder: string; isSecret?: true };

/** Part of the stored format. It holds offsets, so that removing a value from the history removes it altogether. */
type Traces = {
  masked: MaskedSpan[];
  /** The tools, or `null` for memory and skills, whose text the model has read. */
  read: { toolName: string | null; attackFound: boolean }[];
};

/** Gives a new exchange what the earlier turns of its conversation masked and read. */
export function recall(exchange: Exchange, { history, traces }: Conversation): void {
  const { masked = [], read = [] } = (traces ?? {}) as Partial<Traces>;
  const masks = exchange.vault.open();
  const turns = new Map(masked.length > 0 ? history.map(({ content }) => [fingerprint([content]), content]) : []);
  for (const { turn, start, end, rule, placeholder, isSecret } of masked) {
    if (isSecret) masks.note('secret rules', rule);
    const value = turns.get(turn)?.slice(start, end);
    if (!value || masks.find(value)) continue;
    // Two instances may have given one placeholder to two values.
    if (masks.get(placeholder)) masks.hold({ rule, value });
    else masks.adopt({ placeholder, rule, value });
  }
  // Tool results are not kept, so whatever they planted can live on only in the replies.
  const values = history.filter(({ role }) => role === 'assistant').map(({ content }) => content);
  for (const { toolName, attackFound } of read)
    exchange.internals().memory.noteReading(toolName ?? undefined, values, attackFound);
}

/** `missed` has turns that another instance stored while this one ran. */
export function withTraces(given: Conversation, exchange: Exchange, missed?: Conversation): Conversation {
  if (missed) recall(exchange, missed);
  const masks = exchange.vault.open();
  const masked = (masks.size > 0 ? given.history : []).flatMap(({ content }) => {
    const turn = fingerprint([content]);
    return masks.recurrences(content).flatMap(({ rule, start, end }) => {
      const held = masks.find(content.slice(start, end));
      if (!held) return [];
      return {
        turn,
        start,
        end,
        rule,
        placeholder: held.placeholder,
        ...(masks.isSecret(held) && { isSecret: true as const }),
      };
    });
  });
  const read = new Map<string | null, boolean>();
  for (const { toolName = null, attackFound } of exchange.internals().memory.transcript.view.readings)
    read.set(toolName, attackFound || Boolean(read.get(toolName)));

  const traces: Traces = { masked, read: [...read].map(([toolName, attackFound]) => ({ toolName, attackFound })) };
  const conversation: { -readonly [Key in keyof Conversation]: Conversation[Key] } = { ...given, traces };
  if (masked.length + read.size === 0) delete conversation.traces;
  return conversation;
}
