import type { Place } from '../text/map-strings.js';

export type Speaker = 'system' | 'user' | 'assistant' | 'tool';

/** A call's id and its tool's name, as far as the chat tells. */
export type Call = { id?: string; name?: string };

/** Something in a chat that a model will read. */
export type Slot = {
  /**
   * - `prose`: one string, part of what the speaker says.
   * - `data`: any value, whose strings and unusual keys are all to be scanned.
   * - `json`: a string that should hold JSON.
   */
  form: 'prose' | 'data' | 'json';
  value: unknown;
  /** Starts at the message's index. */
  place: Place;
  message: number;
  /** `tool` stands for all third-party content, wherever it is: results, documents, text files and quotations. */
  speaker: Speaker;
  /** The call that this answers. All slots of one result share the object. */
  result?: Call;
  /** The call whose arguments this is part of. */
  call?: Call;
};

export type Changes = ReadonlyMap<Slot, unknown>;

/** What reading a chat's first messages has told, so that only the rest need be read the next time. */
export type Known = {
  /** One for each message. */
  kinds: readonly { speaker: Speaker; isTurn: boolean | 'perhaps' | undefined }[];
  /** By the id of the call. */
  toolNames: Map<string, string>;
};

export type Chat = {
  known: Known;
  /** How many turns the user has taken. */
  turnCount: number;
  /** Oldest first, system messages included. */
  slots: Slot[];
  /** The index of the newest turn of the user's, or -1. A message that only carries tool results is none. */
  newest: number;
  /** A copy of the messages with these slots' values replaced. Instances keep their class. */
  rebuild(changed: Changes): unknown[];
};
