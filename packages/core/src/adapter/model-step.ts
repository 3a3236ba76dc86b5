import type { Checked } from '../engine/reply-stream.js';
import type { Exchange } from '../exchange/exchange.js';
import type { StepOptions, ToolDecision } from '../exchange/options.js';
import { GuardException } from '../findings/guard-exception.js';
import { summariesIn } from '../formats/summaries.js';
import { parseJson } from '../support/parse-json.js';
import type { Limits } from '../text/limits.js';
import { checkReply } from './check-reply.js';
import type { Continuity } from './continuity.js';
import { Masker } from './masker.js';
import type { IssuedCall, ModelRun, TokenCounts } from './model-run.js';

/** `canAsk` says that the framework can put this call to a person. */
type ModelCall<Args> = { id: string | undefined; name: string; args: Args; canAsk?: boolean };

type Ending<Args> = {
  /** The calls that the application is to run. */
  calls: readonly ModelCall<Args>[];
  /** The reply hit the limit on its length, or the provider's filter. */
  isCutShort?: boolean;
  tokens?: TokenCounts;
  /** The id under which the provider stores the reply, if it does. */
  responseId?: string;
};

type Setting = {
  run: ModelRun;
  continuity: Continuity;
  options: StepOptions;
  limits: Limits;
  rejectsRefusals: boolean;
  isConversation: boolean;
  tellsRetries: boolean;
};

export const parseArguments = (args: unknown): unknown => (typeof args === 'string' ? (parseJson(args) ?? args) : args);

const issued = ({ id, name, args }: ModelCall<unknown>): IssuedCall => ({ id, name, input: parseArguments(args) });

/** One admitted call to a model. Send it `messages`, pass the reply through the methods, and end with `finish` or `fail`. */
export class ModelStep<Message> {
  /** For the request's other fields, such as its metadata. */
  readonly masker: Masker;
  readonly #setting: Setting;
  readonly #exchange: Exchange;
  // Some formats hold a text twice, and its events should fire once.
  readonly #checked = new Map<string, Checked>();
  #masked = '';
  #isOver = false;

  /** @internal */
  constructor(
    readonly messages: Message[],
    setting: Setting,
  ) {
    this.#setting = setting;
    this.#exchange = setting.run.exchange;
    this.masker = new Masker(this.#exchange, setting.options, setting.continuity);
  }

  /** Checks and restores the text of the answer. Like the other methods, it rejects on a block. */
  async answer(written: string): Promise<string> {
    const { masked, text } = await this.#checkText(written);
    this.#masked += masked;
    return text;
  }

  /** `answer` in pieces. A `draft` fires no event but a block's, for text that will be checked whole afterwards. */
  stream({ draft = false } = {}): { push(piece: string): Promise<string>; end(): Promise<string> } {
    const { options } = this.#setting;
    const emit: StepOptions['emit'] = (event, data) => event === 'guard.blocked' && options.emit?.(event, data);
    const stream = this.#exchange.replyStream(draft ? { ...options, emit } : options);
    const note = ({ masked, text }: Checked): string => {
      if (!draft) this.#masked += masked;
      return text;
    };
    return { push: (piece) => stream.push(piece).then(note), end: () => stream.end().then(note) };
  }

  /** Checks and restores the model's messages, in any format. Signed reasoning and tool calls stay as they are. */
  check<Reply extends object>(messages: readonly Reply[]): Promise<Reply[]> {
    const { limits, continuity } = this.#setting;
    for (const id of summariesIn(messages)) continuity.keepAs(this.#exchange, id, false);
    return checkReply(messages, { exchange: this.#exchange, limits }, async (written) =>
      typeof written === 'string' ? (await this.#checkText(written)).text : this.structure(written),
    );
  }

  /** Checks and restores an answer that is a structure. */
  async structure<Value extends object>(written: Value): Promise<Value> {
    const verdict = await this.#exchange.reply(written, this.#setting.options);
    if (!verdict.allowed) throw verdict.error;
    return verdict.value;
  }

  /**
   * Gives a decision for each call, or none if the reply was cut short. `ask` is left only on a call that `canAsk`. On
   * `deny`, give the model the `reason` as the call's result.
   */
  async finish<Args>({ calls, isCutShort, tokens = {}, responseId }: Ending<Args>): Promise<ToolDecision<Args>[]> {
    const { run, continuity, isConversation } = this.#setting;
    run.answered(this.#masked, calls.length > 0, tokens);
    continuity.keep(this.#exchange, responseId, isConversation);
    const judged = isCutShort ? [] : calls;
    const decisions: ToolDecision<Args>[] = [];
    try {
      for (const call of judged) decisions.push(await this.#decide(call));
    } catch (error) {
      this.#isOver = true;
      run.fail(error, false);
      throw error;
    }
    this.#isOver = true;
    run.awaits(judged.filter((_, at) => decisions[at]!.decision !== 'deny').map(issued));
    const ids = judged.flatMap(({ id }) => id ?? []);
    if (ids.length > 0) continuity.awaitResults(run, ids);
    else run.end();
    return decisions;
  }

  /** Ends the run. If the client may send the same request again, that is not counted anew. */
  fail(error: unknown, { mayRetry = false } = {}): void {
    if (this.#isOver) return;
    this.#isOver = true;
    const { run, continuity, options, tellsRetries } = this.#setting;
    const isProviders = !(error instanceof GuardException) && !options.signal?.aborted;
    run.fail(error, isProviders);
    if (mayRetry && (isProviders || tellsRetries)) continuity.awaitRetry(run);
  }

  async #checkText(written: string): Promise<Checked> {
    const known = this.#checked.get(written);
    if (known) return known;
    const verdict = await this.#exchange.reply(written, this.#setting.options);
    if (!verdict.allowed) throw verdict.error;
    this.#checked.set(written, verdict);
    return verdict;
  }

  async #decide<Args>(call: ModelCall<Args>): Promise<ToolDecision<Args>> {
    const { run, options, rejectsRefusals } = this.#setting;
    const { id, name, args, canAsk } = call;
    const decided = await this.#exchange.toolCall({ id, name, args }, options);
    if (decided.decision === 'allow' || (decided.decision === 'ask' && canAsk)) return decided;
    const reason = `Blocked: ${decided.reason}${decided.decision === 'ask' ? ' There is nobody to ask.' : ''}`;
    run.toolFailed(issued(call), reason);
    if (rejectsRefusals) throw decided.error;
    return Object.assign(decided, { decision: 'deny', reason });
  }
}
