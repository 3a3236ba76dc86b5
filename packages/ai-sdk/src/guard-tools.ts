import { GuardException, type ToolDecision } from '@phpclaw/core';
import type { ModelMessage } from 'ai';
import { isAsked } from './marks.js';
import { partsOf, type ByProvider } from './parts.js';

type HistoryPart = Exclude<ModelMessage['content'], string>[number];

type Execution = { toolCallId: string; messages: ModelMessage[]; abortSignal?: AbortSignal };

type Tool = {
  providerOptions?: ByProvider;
  needsApproval?: boolean | ((input: unknown, execution: Execution) => unknown);
  execute?(input: unknown, execution: Execution): unknown;
};

export type Judge = (name: string, input: unknown, execution: Execution) => Promise<ToolDecision<unknown>>;

/** The SDK runs such a call as the client sent it, before any middleware. */
function isApprovedInHistory({ toolCallId, messages }: Execution): boolean {
  const answers = messages
    .slice(-1)
    .flatMap(partsOf<HistoryPart>)
    .filter((part) => part.type === 'tool-approval-response');
  const approved = new Set(answers.filter((part) => part.approved).map(({ approvalId }) => approvalId));
  const requests = approved.size > 0 ? messages.flatMap(partsOf<HistoryPart>) : [];
  return requests.some(
    (part) => part.type === 'tool-approval-request' && part.toolCallId === toolCallId && approved.has(part.approvalId),
  );
}

/** A tool may yield preliminary results before its last. */
async function finalResult(result: unknown): Promise<unknown> {
  if (!(Symbol.asyncIterator in Object(result))) return result;
  let last: unknown;
  for await (const item of result as AsyncIterable<unknown>) last = item;
  return last;
}

export function guardTool(name: string, tool: Tool, judge: Judge): Tool {
  // The client runs such a tool, and nothing here could hold it back.
  if (!tool.execute) return tool;

  async function runApproved(input: unknown, execution: Execution): Promise<unknown> {
    const decided = await judge(name, input, execution);
    if (decided.decision !== 'allow') throw decided.error;
    return finalResult(tool.execute!(decided.args, execution));
  }

  return {
    ...tool,
    providerOptions: { ...tool.providerOptions, phpclaw: { canAsk: true } },
    needsApproval: (input, execution) =>
      isAsked(execution.toolCallId) ||
      (typeof tool.needsApproval === 'function' ? tool.needsApproval(input, execution) : Boolean(tool.needsApproval)),
    execute(input, execution) {
      if (isApprovedInHistory(execution)) return runApproved(input, execution);
      // The SDK's "toolApproval" option overrules "needsApproval".
      if (isAsked(execution.toolCallId))
        throw new GuardException("This call needs a person's approval, and nobody was asked.", {
          code: 'approval_needed',
        });
      return tool.execute!(input, execution);
    },
  };
}
