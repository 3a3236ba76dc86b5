import type { ToolCall, ToolDecision } from '../calls/tool-call.js';
import type { Checked } from '../engine/reply-stream.js';
import type { StepOptions } from '../exchange/options.js';
import { GuardException } from '../findings/guard-exception.js';
import { summariesIn } from '../formats/summaries.js';
import { parseArguments } from '../support/parse-json.js';
import { checkReply } from './check-reply.js';
import { Masker } from './masker.js';
import type { IssuedCall, ModelRun, TokenCounts } from './model-run.js';
import type { RunFinder } from './run-finder.js';

/** `canAsk` says that the framework can put this call to a person. */
type ModelCall<Args> = Pick<ToolCall<Args>, 'name' | 'args' | 'needsApproval'> & {
  id: string | undefined;
  canAsk?: boolean;
};

type Ending<Args> = {
  /** The calls that the application is to run. */
  calls: readonly ModelCall<Args>[];
  /** The reply hit the limit on its length, or the provider's filter. */
  isCutShort?: boolean;
  tokens?: TokenCounts;
  /** The id under which the provider stores the reply, if it does. */
  responseId?: string;
};

const issued = <Args>({ id, name, args }: ModelCall<Args>): IssuedCall => ({ id, name, input: parseArguments(args) });

/** One admitted call to a model. Send it `messages`, pass the reply through the methods, and end with `finish` or `fail`. */
export class ModelStep<Message> {
  readonly #run: ModelRun;
  readonly #finder: RunFinder | undefined;
  readonly #options: StepOptions;
  // Some formats hold a text twice, and its events should fire once.
  readonly #checked = new Map<string, Checked>();
  #isOver = false;

  /** @internal Without a `finder`, the caller holds on to the run itself. */
  constructor(
    readonly messages: Message[],
    run: ModelRun,
    toolCount: number,
    finder?: RunFinder,
  ) {
    [this.#run, this.#finder, this.#options] = [run, finder, run.setting.options];
    run.asked(messages as object[], toolCount);
  }

  /** For the request's other fields, such as its metadata. */
  get masker(): Masker {
    return new Masker(this.#run.exchange, this.#options, this.#finder?.histories);
  }

  /** Checks and restores the text of the answer. Like the other methods, it rejects on a block. */
  async answer(written: string): Promise<string> {
    const { masked, text } = await this.#checkText(written);
    this.#run.text += masked;
    return text;
  }

  /** `answer` in pieces. A `draft` fires no event but a block's, for text that will be checked whole afterwards. */
  stream({ draft = false } = {}): { push(piece: string): Promise<string>; end(): Promise<string> } {
    const [run, options] = [this.#run, this.#options];
    const emit: StepOptions['emit'] = (event, data) => event === 'guard.blocked' && options.emit?.(event, data);
    const stream = run.exchange.replyStream(draft ? { ...options, emit } : options);
    function note({ masked, text }: Checked): string {
      if (draft) return text;
      run.text += masked;
      run.streamed(masked);
      return text;
    }
    return { push: (piece) => stream.push(piece).then(note), end: () => stream.end().then(note) };
  }

  /** Checks and restores the model's messages, in any format. Signed reasoning and tool calls stay as they are. */
  async check<Reply extends object>(messages: readonly Reply[]): Promise<Reply[]> {
    for (const id of summariesIn(messages)) await this.#finder?.histories.keep(id, this.#run.exchange, false);
    return checkReply(messages, this.#run.exchange, async (written) =>
      typeof written === 'string' ? (await this.#checkText(written)).text : this.structure(written),
    );
  }

  /** Checks and restores an answer that is a structure. */
  async structure<Value extends object>(written: Value): Promise<Value> {
    const verdict = await this.#run.exchange.reply(written, this.#options);
    if (!verdict.allowed) throw verdict.error;
    return verdict.value;
  }

  /** @internal Restores and judges one call. */
  async decide<Args>({ id, name, args, needsApproval, canAsk }: ModelCall<Args>): Promise<ToolDecision<Args>> {
    const decided = await this.#run.exchange.toolCall({ id, name, args, needsApproval }, this.#options);
    if (decided.decision === 'allow' || (decided.decision === 'ask' && (canAsk || decided.ticket))) return decided;
    const reason = `Blocked: ${decided.reason}${decided.decision === 'ask' ? ' There is nobody to ask.' : ''}`;
    return Object.assign(decided, { decision: 'deny', reason });
  }

  /**
   * Gives a decision for each call, or none if the reply was cut short. `ask` is left only on a call that `canAsk`, or with a ticket. On
   * `deny`, give the model the `reason` as the call's result.
   */
  async finish<Args>({ calls, isCutShort, tokens = {}, responseId }: Ending<Args>): Promise<ToolDecision<Args>[]> {
    const run = this.#run;
    run.answered(calls.length > 0, tokens);
    await this.#finder?.keep(run.exchange, responseId);
    const judged = isCutShort ? [] : calls;
    const decisions = await this.#decideAll(judged).finally(() => (this.#isOver = true));
    run.awaited = judged.filter((_, at) => decisions[at]!.decision !== 'deny').map(issued);
    const ids = judged.flatMap(({ id }) => id ?? []);
    if (ids.length > 0) this.#finder?.awaitResults(run, ids);
    else run.end();
    return decisions;
  }

  /** Ends the run. If the client may send the same request again, that is not counted anew. */
  fail(error: unknown, { mayRetry = false } = {}): void {
    if (this.#isOver) return;
    this.#isOver = true;
    const isProviders = !(error instanceof GuardException) && !this.#options.signal?.aborted;
    this.#run.fail(error, isProviders);
    const tellsRetries = this.#finder?.links.isRetry !== undefined;
    if (mayRetry && (isProviders || tellsRetries)) this.#finder?.awaitRetry(this.#run);
  }

  async #checkText(written: string): Promise<Checked> {
    const known = this.#checked.get(written);
    if (known) return known;
    const verdict = await this.#run.exchange.reply(written, this.#options);
    if (!verdict.allowed) throw verdict.error;
    this.#checked.set(written, verdict);
    return verdict;
  }

  async #decideAll<Args>(calls: readonly ModelCall<Args>[]): Promise<ToolDecision<Args>[]> {
    const run = this.#run;
    const decisions: ToolDecision<Args>[] = [];
    try {
      for (const call of calls) {
        const decided = await this.decide(call);
        decisions.push(decided);
        if (decided.decision !== 'deny') continue;
        run.toolStarted(issued(call))({ error: decided.reason });
        if (run.setting.rejectsRefusals) throw decided.error;
      }
    } catch (error) {
      run.fail(error, false);
      throw error;
    }
    return decisions;
  }
}
