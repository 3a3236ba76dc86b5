import { GuardException } from '../findings/guard-exception.js';
import { readChat, type Slot } from '../formats/read-chat.js';
import type { Limits } from '../text/limits.js';

/** A history, as far as it tells one step of a run from another. */
export type ChatOutline = {
  /** All that can be masked, oldest first. */
  texts: string[];
  /** Their characters. */
  length: number;
  /** The user's newest turn, if there is one. */
  said: string | undefined;
  /** What the tools gave since that turn, by the id of the call, oldest first. */
  results: Map<string, unknown[]>;
};

const BESIDE_RESULT: unknown[] = ['name', 'metadata'];

export function textOf({ value }: Slot): string {
  if (typeof value === 'string') return value;
  try {
    return JSON.stringify(value) ?? '';
  } catch {
    // What JSON cannot hold equals nothing else.
    return crypto.randomUUID();
  }
}

export function outlineChat(messages: readonly object[], limits: Limits): ChatOutline {
  const outline: ChatOutline = { texts: [], length: 0, said: undefined, results: new Map() };
  try {
    const { slots, newest } = readChat(messages, limits);
    const said = slots.filter(({ message, speaker }) => message === newest && speaker === 'user');
    if (newest >= 0) outline.said = said.map(textOf).join('\n');
    outline.texts = slots.filter(({ speaker }) => speaker !== 'system').map(textOf);
    outline.length = outline.texts.reduce((sum, { length }) => sum + length, 0);
    let previous: Slot['result'];
    for (const { message, result, value, place } of slots) {
      if (message <= newest || result?.id === undefined) continue;
      // An id that is used again names the later call.
      if (result !== previous) outline.results.delete(result.id);
      const values = outline.results.set(result.id, outline.results.get(result.id) ?? []).get(result.id)!;
      if (!BESIDE_RESULT.includes(place.key)) values.push(value);
      previous = result;
    }
  } catch (error) {
    // A history past a limit is refused when it is admitted.
    if (!(error instanceof GuardException)) throw error;
  }
  return outline;
}

export const beginsWith = ({ texts }: ChatOutline, start: ChatOutline): boolean =>
  start.texts.every((text, at) => text === texts[at]);
