import { GuardException } from '../findings/guard-exception.js';
import { readChat, type Slot } from '../formats/read-chat.js';
import type { Limits } from '../text/limits.js';

/** A history, as far as it tells one step of a run from another. */
export type Transcript = {
  /** All that can be masked, oldest first. */
  texts: string[];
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

export function readTranscript(messages: readonly object[], limits: Limits): Transcript {
  const transcript: Transcript = { texts: [], said: undefined, results: new Map() };
  try {
    const { slots, newest } = readChat(messages, limits);
    const said = slots.filter(({ message, speaker }) => message === newest && speaker === 'user');
    if (newest >= 0) transcript.said = said.map(textOf).join('\n');
    transcript.texts = slots.filter(({ speaker }) => speaker !== 'system').map(textOf);
    let previous: Slot['result'];
    for (const { message, result, value, place } of slots) {
      if (message <= newest || result?.id === undefined) continue;
      // An id that is used again names the later call.
      if (result !== previous) transcript.results.delete(result.id);
      const values = transcript.results.set(result.id, transcript.results.get(result.id) ?? []).get(result.id)!;
      if (!BESIDE_RESULT.includes(place.key)) values.push(value);
      previous = result;
    }
  } catch (error) {
    // A history past a limit is refused when it is admitted.
    if (!(error instanceof GuardException)) throw error;
  }
  return transcript;
}

export const beginsWith = ({ texts }: Transcript, start: Transcript): boolean =>
  start.texts.every((text, at) => text === texts[at]);
