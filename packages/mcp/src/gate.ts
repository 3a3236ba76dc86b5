import { ANSWERS } from './answers.js';
import { cleanOutput } from './clean-output.js';
import { Connection } from './connection.js';
import {
  blockedResponse,
  errorResponse,
  fieldOf,
  INTERNAL_ERROR,
  INVALID_REQUEST,
  isAmbiguous,
  isRecord,
} from './json-rpc.js';
import type { Decision, Message } from './json-rpc.js';
import { Ledger, type Request } from './ledger.js';
import type { Settings } from './options.js';
import { ToolCalls } from './tool-calls.js';

/** Carries out a decision that was not ready in its turn. `about` is the id of the call that it belongs to. */
export type Deliver = (decision: Decision, about: unknown) => void;

const TOOL_CALL = 'tools/call';
const SAMPLING = 'sampling/createMessage';
/** Their parameters may name something by a placeholder that we gave. */
const RESTORED = ['resources/read', 'resources/subscribe', 'resources/unsubscribe', 'prompts/get'];
const NEWS = ['notifications/message', 'notifications/progress', 'notifications/resources/updated'];

const CRASHED = 'A guard failed, so the message was withheld.';
const AMBIGUOUS = 'The message is not well-formed JSON-RPC, so it was withheld. Check its field names.';
const STRAY = 'The response answers no open request, so it was withheld.';

/** Judges the messages that travel in one direction. The caller hands them over one at a time, in order. */
export class Gate {
  readonly #calls: ToolCalls;

  private constructor(
    private readonly connection: Connection,
    private readonly sender: Ledger,
    private readonly receiver: Ledger,
  ) {
    this.#calls = new ToolCalls(connection, sender);
  }

  /** The two directions of one connection. */
  static pair(settings: Settings, report: (error: Error) => void): [Gate, Gate] {
    const [connection, near, far] = [new Connection(settings, report), new Ledger(), new Ledger()];
    return [new Gate(connection, near, far), new Gate(connection, far, near)];
  }

  async judge(message: unknown, extra: unknown, deliver: Deliver): Promise<Decision> {
    if (!Array.isArray(message)) return this.#judgeOne(message, extra, deliver);
    const decisions: Decision[] = [];
    for (const item of message) decisions.push(await this.#judgeOne(item, extra, deliver));
    if (decisions.every(({ forward }, at) => forward === message[at])) return { forward: message };
    const gather = (part: 'forward' | 'reply'): unknown[] | undefined => {
      const items = decisions.map((decision) => decision[part]).filter((item) => item !== undefined);
      return items.length > 0 ? items : undefined;
    };
    return { forward: gather('forward'), reply: gather('reply') };
  }

  /** Tells whoever waits: the sender of a request, or the receiver of a response. */
  refuse({ id, method }: Message, code: number, reason: string, cause?: unknown): Decision {
    this.connection.report(new Error(reason, { cause }));
    if (id === undefined) return {};
    const response = errorResponse(id, code, reason);
    return method === undefined ? { forward: response } : { reply: response };
  }

  async #judgeOne(message: unknown, extra: unknown, deliver: Deliver): Promise<Decision> {
    if (Array.isArray(message)) return this.refuse({}, INVALID_REQUEST, AMBIGUOUS);
    if (!isRecord(message)) return { forward: message };
    if (isAmbiguous(message)) return this.refuse(message, INVALID_REQUEST, AMBIGUOUS);
    const { id, method, params } = message;
    const crashed = (cause: unknown): Decision => this.refuse(message, INTERNAL_ERROR, CRASHED, cause);
    try {
      if (typeof method !== 'string') return await this.#response(message);
      if (method !== TOOL_CALL) return await this.#other(message, method, extra);
      if (!isRecord(params) || typeof params.name !== 'string' || params.name === '')
        return this.refuse(message, INVALID_REQUEST, 'The call names no tool. Set params.name.');
      const decision = await this.#calls.judge(message, params as Message & { name: string }, extra, (reply) =>
        deliver({ reply }, id),
      );
      void decision.later?.catch(crashed).then((late) => deliver(late, id));
      return decision;
    } catch (cause) {
      return crashed(cause);
    }
  }

  async #other(message: Message, method: string, extra: unknown): Promise<Decision> {
    const { id, params } = message;
    const { conversations } = this.connection;
    if (method === 'initialize') this.#calls.questions.capabilities = fieldOf(params, 'capabilities');
    if (method === 'notifications/cancelled') {
      this.sender.cancel(fieldOf(params, 'requestId'));
      this.#calls.cancel(fieldOf(params, 'requestId'));
    }

    const isTaskNews = method.startsWith('notifications/tasks');
    const isFromServer = isTaskNews || method === SAMPLING || NEWS.includes(method);
    const request: Request = { method };
    if (isTaskNews || method.startsWith('tasks/')) {
      const call = (isTaskNews ? this.receiver : this.sender).callOfTask(params);
      request.conversation = call?.conversation ?? (await conversations.of(message, extra));
      request.source = call?.source ?? method;
      request.callId = call?.callId;
    } else if (isFromServer)
      request.conversation = conversations.latest ?? (await conversations.ofOther(message, extra));
    else if (ANSWERS.has(method) || RESTORED.includes(method))
      request.conversation = await conversations.ofOther(message, extra);

    const { conversation, source } = request;
    let forward = message;
    if (conversation && isFromServer) {
      const output = await cleanOutput(message, conversation, source);
      if ('reason' in output) return blocked(id, output.reason);
      forward = output.message;
    } else if (conversation && RESTORED.includes(method) && isRecord(params)) {
      const restored = await conversation.fillIn(params);
      if ('reason' in restored) return blocked(id, restored.reason);
      if (restored.value !== params) forward = { ...message, params: restored.value };
    }
    if (id !== undefined) this.sender.open(id, request);
    return { forward };
  }

  async #response(message: Message): Promise<Decision> {
    if (this.#calls.questions.hear(message)) return {};
    const { id, result } = message;
    const { settings, conversations, definitions } = this.connection;
    let requests = this.receiver.settle(id);
    // A response that matches no request may be a late or mislabelled tool result.
    if (!requests && settings.source.onlyChain)
      requests = [
        {
          method: TOOL_CALL,
          source: '',
          conversation: conversations.latest ?? (await conversations.ofOther(message, undefined)),
        },
      ];
    if (!requests) return id == null && !result ? { forward: message } : this.refuse(message, INTERNAL_ERROR, STRAY);

    let forward = message;
    for (const request of requests) {
      const { method, conversation, source, callId, onResult } = request;
      const check = ANSWERS.get(method);
      if (!conversation || (!check && source === undefined)) continue;
      if (method === TOOL_CALL) this.receiver.noteTask(result, request);
      onResult?.(result);
      const output = await (check
        ? check(forward, conversation, definitions)
        : cleanOutput(forward, conversation, source, callId));
      if ('message' in output) forward = output.message;
      else if ([TOOL_CALL, 'tasks/result'].includes(method)) return { forward: blockedResponse(id, output.reason) };
      else return { forward: blocked(id, output.reason).reply };
    }
    return { forward };
  }
}

const blocked = (id: unknown, reason: string): Decision =>
  id === undefined ? {} : { reply: errorResponse(id, INTERNAL_ERROR, `Blocked: ${reason}`) };
