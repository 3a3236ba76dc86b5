import { Call } from './call.js';
import { cleanOutput } from './clean-output.js';
import {
  blockedResponse,
  errorResponse,
  fieldOf,
  INTERNAL_ERROR,
  INVALID_REQUEST,
  isAmbiguous,
  isRecord,
  type Message,
} from './json-rpc.js';
import { Ledger } from './ledger.js';
import type { GuardedRequest, Settings } from './options.js';

/** What goes on to the other side, and what goes back to the sender. An unchanged message is the same object. */
export type Decision = { forward?: unknown; reply?: unknown };

const TOOL_CALL = 'tools/call';
const CRASHED = 'A guard failed, so the message was withheld.';
const AMBIGUOUS = 'The message is not well-formed JSON-RPC, so it was withheld. Check its field names.';
const STRAY = 'The response answers no open request, so it was withheld.';

/** Judges the messages that travel in one direction. The caller hands them over one at a time, in order. */
export class Gate {
  private constructor(
    private readonly settings: Settings,
    private readonly report: (error: Error) => void,
    private readonly sender: Ledger,
    private readonly receiver: Ledger,
  ) {}

  /** The two directions of one connection. */
  static pair(settings: Settings, report: (error: Error) => void): [Gate, Gate] {
    const [near, far] = [new Ledger(), new Ledger()];
    return [new Gate(settings, report, near, far), new Gate(settings, report, far, near)];
  }

  async judge(message: unknown, extra?: unknown): Promise<Decision> {
    if (!Array.isArray(message)) return this.#judgeOne(message, extra);
    const decisions: Decision[] = [];
    for (const item of message) decisions.push(await this.#judgeOne(item, extra));
    if (decisions.every(({ forward }, at) => forward === message[at])) return { forward: message };
    const gather = (part: keyof Decision): unknown[] | undefined => {
      const items = decisions.map((decision) => decision[part]).filter((item) => item !== undefined);
      return items.length > 0 ? items : undefined;
    };
    return { forward: gather('forward'), reply: gather('reply') };
  }

  async #judgeOne(message: unknown, extra: unknown): Promise<Decision> {
    if (Array.isArray(message)) return this.#refuse({}, INVALID_REQUEST, AMBIGUOUS);
    if (!isRecord(message)) return { forward: message };
    if (isAmbiguous(message)) return this.#refuse(message, INVALID_REQUEST, AMBIGUOUS);
    const { id, method, params } = message;
    try {
      if (typeof method !== 'string') return await this.#response(message);
      if (method === TOOL_CALL) return await this.#toolCall(message, extra);
      if (method.startsWith('notifications/tasks')) return await this.#taskNews(message, extra);
      if (method === 'notifications/cancelled') this.sender.cancel(fieldOf(params, 'requestId'));
      if (id !== undefined) {
        const isAboutTask = method.startsWith('tasks/');
        const call = isAboutTask ? (this.sender.callOfTask(params) ?? (await this.#begin(message, extra))) : undefined;
        this.sender.open(id, method, call);
      }
      return { forward: message };
    } catch (cause) {
      return this.#refuse(message, INTERNAL_ERROR, CRASHED, cause);
    }
  }

  async #begin(message: Message, extra: unknown, toolName?: string): Promise<Call> {
    const { source, callerId } = this.settings;
    const request = { message, extra } as GuardedRequest;
    return new Call(
      await source.chainFor(request),
      { toolName, callerId: typeof callerId === 'function' ? callerId(request) : callerId },
      source.emit,
    );
  }

  async #toolCall(message: Message, extra: unknown): Promise<Decision> {
    const { id, params } = message;
    if (!isRecord(params) || typeof params.name !== 'string' || params.name === '') {
      return this.#refuse(message, INVALID_REQUEST, 'The call names no tool. Set params.name.');
    }
    const call = await this.#begin(message, extra, params.name);
    const given = params.arguments ?? {};
    const verdict = await call.inspect(given, 'tool_arguments');
    if (!verdict.allowed) return id === undefined ? {} : { reply: blockedResponse(id, verdict.reason) };
    if (id !== undefined) this.sender.open(id, TOOL_CALL, call);
    if (verdict.value === given) return { forward: message };
    return { forward: { ...message, params: { ...params, arguments: verdict.value } } };
  }

  async #response(message: Message): Promise<Decision> {
    const { id, result } = message;
    const { source, onlyChain } = this.settings;
    const open = this.receiver.settle(id);
    // A response that matches no request may be a late or mislabelled tool result.
    const calls = open?.calls ?? (onlyChain && [new Call(onlyChain, {}, source.emit)]);
    if (!calls) return id == null && !result ? { forward: message } : this.#refuse(message, INTERNAL_ERROR, STRAY);

    let forward = message;
    for (const call of calls) {
      if (open?.method === TOOL_CALL) this.receiver.noteTask(result, call);
      const output = await cleanOutput(forward, call);
      if ('message' in output) forward = output.message;
      else if (!open || [TOOL_CALL, 'tasks/result'].includes(open.method)) {
        return { forward: blockedResponse(id, output.reason) };
      } else return { forward: errorResponse(id, INTERNAL_ERROR, `Blocked: ${output.reason}`) };
    }
    return { forward };
  }

  async #taskNews(message: Message, extra: unknown): Promise<Decision> {
    const call = this.receiver.callOfTask(message.params) ?? (await this.#begin(message, extra));
    const output = await cleanOutput(message, call);
    return 'message' in output ? { forward: output.message } : {};
  }

  /** Tells whoever waits: the sender of a request, or the receiver of a response. */
  #refuse({ id, method }: Message, code: number, reason: string, cause?: unknown): Decision {
    this.report(new Error(reason, { cause }));
    if (id === undefined) return {};
    const response = errorResponse(id, code, reason);
    return method === undefined ? { forward: response } : { reply: response };
  }
}
