import type { ModelStep, OwnReply } from '@phpclaw/core';
import type { Framing } from './streams/framing.js';

export type Json = Record<string, unknown>;

export type Step = ModelStep<Json>;

/** A request, as the exchange sees it. */
export type Prompt = {
  /** All that the model will read, as one chat. */
  messages: Json[];
  /** Gives the body to send, from a cleaned copy of `messages`. */
  rebuild(cleaned: Json[]): Json;
  failedCallIds?: string[];
  previousResponseId?: string;
  conversationId?: string;
  /** What else the vendor stores and the model will read, such as a cache. */
  storedIds?: string[];
};

/** Checks the events of one streamed reply. Each method gives those that may leave now. */
export type EventChecker = {
  push(event: Json): Promise<Json[]>;
  /** The vendor has no more to say. Gives `undefined` if the reply was not whole. */
  end(saidDone: boolean): Promise<Json[] | undefined>;
};

/** Writes the application's own words for a block as one API's reply to one request. */
export type StandIn = {
  whole(own: OwnReply): Json;
  /** Hears each event of the model's stream that the client is sent. */
  note(event: Json): void;
  /** The events that end the stream with these words, from wherever it stands. */
  close(own: OwnReply): Json[];
  /** What follows the last event. */
  trailer?: string;
};

/** Which model is asked, and how its reply is streamed, if it is. */
export type Manner = { model: string; framing: (() => Framing) | undefined };

/** One vendor's API. */
export type Api = {
  provider: string;
  path: RegExp;
  /** The fields of a request that `read` puts into the chat. */
  promptFields: readonly string[];
  /** Its requests are not counted against a rate limit. */
  isFollowUp?: boolean;
  /** The list that every whole reply has. */
  replyField: string;
  /** Whether a reply is in order without that list. */
  isEmptyReply?(reply: Json): boolean;
  /** For an API whose URL, and not its body, names the model and asks for a stream. */
  readUrl?(url: URL): Manner;
  /** How an error is written into a stream, if not as OpenAI's and Anthropic's clients read it. */
  errorEvent?: (error: unknown) => Json;
  read(request: Json): Prompt;
  /** Gives nothing for a request that asks for structured output, where plain words would not parse. */
  standIn(request: Json, model: string): StandIn | undefined;
  checkWhole(step: Step, reply: Json, request: Json): Promise<Json>;
  checkEvents: ((step: Step, request: Json) => EventChecker) | undefined;
};

export const isJson = (value: unknown): value is Json =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const isListOfJson = (value: unknown): value is Json[] => Array.isArray(value) && value.every(isJson);

/** A prompt may be given as a tokenizer's ids, in one list or several. */
export const holdsTokens = (prompt: unknown): boolean =>
  Array.isArray(prompt) && prompt.flat().some((item) => typeof item === 'number');
