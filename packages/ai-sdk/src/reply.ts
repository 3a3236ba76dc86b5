import { isForged, markAsked, markRefused } from './marks.js';
import { findSetting, isOwnCall, isSummary, type Ending, type Part, type Step } from './parts.js';

const CUT_SHORT: unknown[] = ['length', 'content-filter'];

/** A tool whose input is one text gets it as a JSON string, whose escapes would hide it. */
function textIn(input: unknown): string | undefined {
  try {
    return /^\s*"/.test(input as string) ? (JSON.parse(input as string) as string) : undefined;
  } catch {
    return undefined;
  }
}

/** The model's reply to one step, in the AI SDK's parts. */
export class Reply {
  /** `askable` names the tools that came from `guardTools`. */
  constructor(
    readonly step: Step,
    readonly askable: ReadonlySet<string | undefined>,
  ) {}

  /** Checks and restores a whole part, citations and all. Calls wait for `finish`. */
  async check(part: Part): Promise<Part> {
    switch (part.type) {
      case 'text':
        if (isSummary(part)) return this.#checkAs('text', part);
        return { ...(await this.#checkAs('text', { ...part, text: '' })), text: await this.step.answer(part.text!) };
      case 'text-end':
        return this.#checkAs('text', part);
      case 'reasoning':
      case 'custom':
        return this.#checkAs(part.type, part);
      case 'source':
        return this.#checkAs('source-url', part);
      case 'tool-result': {
        const { toolCallId, toolName, result: value } = part as Part & { result: unknown };
        await this.#checkAs('tool-result', { type: '', toolCallId, toolName, output: { type: 'json', value } });
        return part;
      }
      default:
        return part;
    }
  }

  /** Gives the parts with each of the application's calls as it was decided, or without them if none may run. */
  async finish(parts: readonly Part[], { finishReason, usage, providerMetadata }: Ending): Promise<Part[]> {
    const calls = parts.filter(isOwnCall);
    const { total: input, cacheRead, cacheWrite } = usage?.inputTokens ?? {};
    const decisions = await this.step.finish({
      calls: calls.map(({ toolCallId, toolName, input }) => ({
        id: toolCallId,
        name: toolName!,
        args: textIn(input) ?? input,
        canAsk: this.askable.has(toolName),
      })),
      isCutShort: CUT_SHORT.includes(finishReason?.unified),
      tokens: { input, output: usage?.outputTokens?.total, cacheRead, cacheWrite },
      responseId: findSetting(providerMetadata, 'responseId', 'interactionId'),
    });
    let at = 0;
    return parts.flatMap((part) => {
      if (!isOwnCall(part)) return part;
      const decided = decisions[at++];
      if (!decided) return [];
      if (decided.decision === 'deny') return markRefused(part, decided.reason);
      const call = { ...part, input: textIn(part.input) === undefined ? decided.args : JSON.stringify(decided.args) };
      if (isForged(call)) return markRefused(part, 'These arguments are reserved for the guards.');
      return decided.decision === 'ask' ? markAsked(call, decided) : call;
    });
  }

  fail(error: unknown): void {
    this.step.fail(error, { mayRetry: (error as { isRetryable?: boolean } | undefined)?.isRetryable !== false });
  }

  /** `type` is the part of a message that has the same fields. */
  async #checkAs(type: string, part: Part): Promise<Part> {
    const [message] = await this.step.check([{ role: 'assistant', content: [{ ...part, type }] }]);
    return { ...message!.content[0]!, type: part.type };
  }
}
