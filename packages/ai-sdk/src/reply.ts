import { isCutShort, RefusalMark } from '@phpclaw/core';
import { markAsked, markRefused } from './marks.js';
import { findSetting, isOwnCall, isSummary, type Call, type Ending, type Part, type Step } from './parts.js';

/** A tool whose input is one text gets it as a JSON string, whose escapes would hide it. */
function textIn(input: string): string | undefined {
  try {
    return /^\s*"/.test(input) ? (JSON.parse(input) as string) : undefined;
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
  async check<Given extends Part>(given: Given): Promise<Given> {
    const part: Part = given;
    switch (part.type) {
      case 'text':
        if (isSummary(part)) return this.#checkAs('text', given);
        return { ...(await this.#checkAs('text', { ...given, text: '' })), text: await this.step.answer(part.text) };
      case 'text-end':
        return this.#checkAs('text', given);
      case 'reasoning':
      case 'custom':
        return this.#checkAs(part.type, given);
      case 'source':
        return this.#checkAs('source-url', given);
      case 'tool-result': {
        const { toolCallId, toolName, result: value } = part;
        await this.#checkAs('tool-result', { type: '', toolCallId, toolName, output: { type: 'json', value } });
        return given;
      }
      default:
        return given;
    }
  }

  /** Gives the parts with each of the application's calls as it was decided, or without them if none may run. */
  async finish<Given extends Part>(
    parts: readonly Given[],
    { finishReason, usage, providerMetadata }: Ending,
  ): Promise<(Given | Call)[]> {
    const calls = (parts as readonly Part[]).filter(isOwnCall);
    const { total: input, cacheRead, cacheWrite } = usage?.inputTokens ?? {};
    const decisions = await this.step.finish({
      calls: calls.map(({ toolCallId, toolName, input }) => ({
        id: toolCallId,
        name: toolName,
        args: textIn(input) ?? input,
        canAsk: this.askable.has(toolName),
      })),
      isCutShort: isCutShort(finishReason),
      tokens: { input, output: usage?.outputTokens?.total, cacheRead, cacheWrite },
      responseId: findSetting(providerMetadata, 'responseId', 'interactionId'),
    });
    let at = 0;
    return parts.flatMap((part): (Given | Call)[] | Given | Call => {
      if (!isOwnCall(part)) return part;
      const decided = decisions[at++];
      if (!decided) return [];
      if (decided.decision === 'deny') return markRefused(part, decided.reason);
      const call = { ...part, input: textIn(part.input) === undefined ? decided.args : JSON.stringify(decided.args) };
      // A model that writes a mark itself would choose the result of any tool, a trusted one included.
      if (RefusalMark.read(call.input)) return markRefused(part, 'These arguments are reserved for the guards.');
      return decided.decision === 'ask' ? markAsked(call, decided) : call;
    });
  }

  fail(error: unknown): void {
    this.step.fail(error, { mayRetry: (error as { isRetryable?: boolean } | undefined)?.isRetryable !== false });
  }

  /** `type` is the part of a message that has the same fields. */
  async #checkAs<Given extends { type: string }>(type: string, part: Given): Promise<Given> {
    const [message] = await this.step.check([{ role: 'assistant', content: [{ ...part, type }] }]);
    return { ...message!.content[0]!, type: part.type };
  }
}
