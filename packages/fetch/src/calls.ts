import { RefusalMark, type Refusal } from '@phpclaw/core';
import type { Step } from './api.js';
import { parseJson } from './body.js';

/** A call that the application is to run. The methods change it in the reply. */
export type Call = {
  id: string | undefined;
  name: string;
  args: string;
  allow(args: string): void;
  /** Absent if the call has no name to replace. Its refusal then always fails the request. */
  refuse?(mark: string, reason: string): void;
};

type Ending = Omit<Parameters<Step['finish']>[0], 'calls' | 'isCutShort'>;

export const REFUSED = RefusalMark.toolName;

const NO_SUCH_TOOL = 'There is no such tool.';
const JSON_TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|\s+|[^"\s]+/gy;

const plainToken = (token: string): string => (token[0] === '"' ? JSON.stringify(JSON.parse(token)) : token.trim());

/** The exchange writes JSON anew. The model's own bytes stay if they differ only in spaces and escapes. */
function keepSpelling(written: string, judged: string): string {
  if (written === judged || parseJson(written) === undefined) return judged;
  return written.replace(JSON_TOKEN, plainToken) === judged ? written : judged;
}

const markOf = ({ name, args }: Call, reason: string): string =>
  RefusalMark.write({ toolName: name, input: args, reason });

/** The refusal that a call in a history stands for. */
export const readRefusal = (toolName: unknown, args: unknown): Refusal | undefined =>
  toolName === REFUSED ? RefusalMark.read(args) : undefined;

/** Ends the step, and writes each decision into its call. */
export async function judgeCalls(step: Step, calls: readonly Call[], ending: Ending): Promise<void> {
  const decisions = await step.finish({ ...ending, calls });
  for (const [at, decided] of decisions.entries()) {
    const call = calls[at]!;
    // A model that writes a mark itself would choose the result of any tool, a trusted one included.
    if (call.name === REFUSED && call.refuse) call.refuse(markOf(call, NO_SUCH_TOOL), NO_SUCH_TOOL);
    else if (decided.decision === 'allow') call.allow(keepSpelling(call.args, decided.args));
    else if (call.refuse) call.refuse(markOf(call, decided.reason), decided.reason);
    else throw decided.error;
  }
}
