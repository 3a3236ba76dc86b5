import { checkOptions, isRecord } from '../support/check-options.js';
import type { Delivery } from '../adapter/cloud-options.js';
import { millisecondsSince } from '../adapter/model-run.js';
import { checkText } from '../contract/matching-guard.js';
import { abortable } from '../support/abortable.js';
import { admit } from './admit.js';
import { Builder } from './builder.js';
import { checkConversation, latestOf, loadConversation, saveConversation, type Conversation } from './conversation.js';
import { writeIfFirst } from './lock.js';
import { observed, type Memory } from './memory.js';
import type { AgentResponse, Send, SendOptions, Settings, TokenListener } from './settings.js';
import { storeTurn, type BeforePersist } from './store-turn.js';
import { respond } from './tool-loop.js';
import { recall } from './traces.js';
import { TurnQueue } from './turn-queue.js';
import { ulid } from '../support/ulid.js';

export type ClawBuilder = Builder<Claw>;

export type TurnOptions = SendOptions & { beforePersist?: BeforePersist };

export type Turn = { response: AgentResponse; conversation: Conversation };

const SEND_OPTIONS = {
  callerId: 'a string',
  tenant: 'a string',
  signal: 'an AbortSignal',
  approve: 'a function',
} as const;

function checkTokenListener(onToken: TokenListener): TokenListener {
  if (typeof onToken !== 'function') throw new TypeError('A stream needs a function that receives its tokens.');
  return onToken;
}

/**
 * An agent whose messages, tool calls, tool results and replies pass through guards.
 * @example const { text } = await Claw.builder().provider(openai('gpt-5')).build().send('Where is my order?');
 */
export class Claw {
  /** The agent's memory. Calls through it fire the `memory.*` events. */
  readonly memory: Memory;
  readonly #settings: Settings;
  readonly #turns = new TurnQueue();

  static builder(): ClawBuilder {
    return new Builder((settings) => new Claw(settings));
  }

  private constructor(settings: Settings) {
    this.#settings = settings;
    const { emit } = settings.adapter.source;
    this.memory = observed(settings.memory, emit);
    for (const skill of settings.skills) {
      emit('skill.registered', { key: skill.name, class: skill.constructor.name, label: skill.description });
    }
  }

  /** Rejects with a `GuardException`, before any request to the model, if the message is blocked. */
  send(message: string, options: SendOptions = {}): Promise<AgentResponse> {
    return this.#send(message, options);
  }

  /** Like `send`, and calls `onToken` with the reply as it comes. A promise from `onToken` is awaited. */
  async stream(message: string, onToken: TokenListener, options: SendOptions = {}): Promise<AgentResponse> {
    return this.#send(message, options, checkTokenListener(onToken));
  }

  /** Loads the conversation with this id, or creates and stores it. An empty id makes a new one. */
  async conversation(id: string = '', metadata: Record<string, unknown> = {}): Promise<Conversation> {
    if (typeof id !== 'string') throw new TypeError('A conversation id must be a string.');
    if (!isRecord(metadata)) throw new TypeError('The metadata of a conversation must be an object.');
    // It connects the cloud, which is to hear of the memory.
    await this.#settings.adapter.source.chainFor();
    const stored = id === '' ? undefined : await loadConversation(this.memory, id);
    if (stored) return stored;
    const created = {
      id: id || ulid(),
      history: [],
      createdAt: new Date().toISOString(),
      metadata: structuredClone(metadata),
    };
    if (id === '') return saveConversation(this.memory, created).then(() => created);
    // Another instance may have created it meanwhile, and stored a turn.
    const rival = await writeIfFirst(this.#settings.memory, {
      name: `${id}:new`,
      findNewer: () => loadConversation(this.#settings.memory, id),
      write: () => saveConversation(this.memory, created),
    });
    return rival ?? created;
  }

  /** Gives the response and a new conversation that includes it. A failed turn stores nothing. */
  sendInConversation(conversation: Conversation, message: string, options: TurnOptions = {}): Promise<Turn> {
    return this.#takeTurn(conversation, message, options);
  }

  async streamInConversation(
    conversation: Conversation,
    message: string,
    onToken: TokenListener,
    options: TurnOptions | BeforePersist = {},
  ): Promise<Turn> {
    const turnOptions = typeof options === 'function' ? { beforePersist: options } : options;
    return this.#takeTurn(conversation, message, turnOptions, checkTokenListener(onToken));
  }

  /** Waits for pending cloud events, 5 seconds at most by default. */
  flush(timeoutMs?: number): Promise<Delivery> {
    return this.#settings.adapter.flush(timeoutMs);
  }

  async #send(message: string, options: SendOptions, onToken?: TokenListener): Promise<AgentResponse> {
    checkOptions('send()', options, SEND_OPTIONS);
    const send = await this.#begin(message, options, onToken);
    const admitted = await admit(send, message, []);
    return respond(send, admitted.message, admitted.prompt);
  }

  async #takeTurn(given: Conversation, message: string, options: TurnOptions, onToken?: TokenListener): Promise<Turn> {
    checkConversation(given);
    checkOptions('send()', options, { ...SEND_OPTIONS, beforePersist: 'a function' });
    const { beforePersist, ...request } = options;
    const conversation_id = given.id;
    return this.#turns.run(conversation_id, request.signal, async () => {
      const startedAt = performance.now();
      const send = await this.#begin(message, request, onToken, { conversation_id });
      const { run } = send;
      const memory = observed(this.#settings.memory, run.emit);
      const stored = await abortable(loadConversation(memory, conversation_id), request.signal);
      const before = latestOf(stored, given);
      if (before.history.length === 0)
        run.emit('conversation.start', { conversation_id, metadata: structuredClone(before.metadata) });
      recall(run.exchange, before);
      const admitted = await admit(send, message, before.history);
      const response = await respond(send, admitted.message, admitted.prompt);

      const said: Conversation['history'] = [
        { role: 'user', content: message },
        { role: 'assistant', content: response.text },
      ];
      const { conversation, turnCount } = await storeTurn(send, before, said, beforePersist);
      run.emit('conversation.end', {
        conversation_id,
        turn_count: turnCount,
        message: admitted.message,
        response: run.text,
        duration_ms: millisecondsSince(startedAt),
      });
      return { response, conversation };
    });
  }

  async #begin(message: string, options: SendOptions, onToken?: TokenListener, scope: object = {}): Promise<Send> {
    const settings = this.#settings;
    const { signal, ...context } = options;
    checkText(message);
    signal?.throwIfAborted();
    const { provider = '', modelId: model = '' } = settings.model ?? {};
    const starting = settings.adapter.start({ provider, model, context, signal, streaming: Boolean(onToken) }, scope);
    return { settings, run: await abortable(starting, signal), signal, onToken };
  }
}
