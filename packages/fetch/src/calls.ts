import type { Step } from './api.js';
import { parseJson } from './body.js';
import { PENDING, pendingMark, refusalMark, REFUSED, type Mark } from './marks.js';

/** A call that the application is to run. The methods change it in the reply. */
export type Call = {
  id: string | undefined;
  name: string;
  args: string;
  allow(args: string): void;
  /** Absent if the call has no name to replace. Its refusal then always fails the request. */
  rename?(mark: Mark): void;
};

type Ending = Omit<Parameters<Step['finish']>[0], 'calls' | 'isCutShort'>;

const NO_SUCH_TOOL = 'There is no such tool.';
const JSON_TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|\s+|[^"\s]+/gy;

const plainToken = (token: string): string => (token[0] === '"' ? JSON.stringify(JSON.parse(token)) : token.trim());

/** The exchange writes JSON anew. The model's own bytes stay if they differ only in spaces and escapes. */
function keepSpelling(written: string, judged: string): string {
  if (written === judged || parseJson(written) === undefined) return judged;
  return written.replace(JSON_TOKEN, plainToken) === judged ? written : judged;
}

/** Ends the step, and writes each decision into its call. */
export async function judgeCalls(step: Step, calls: readonly Call[], ending: Ending): Promise<void> {
  const decisions = await step.finish({ ...ending, calls });
  for (const [at, decided] of decisions.entries()) {
    const call = calls[at]!;
    // A model that writes a mark itself would choose the result of any tool, a trusted one included.
    if ([REFUSED, PENDING].includes(call.name) && call.rename) call.rename(refusalMark(call, NO_SUCH_TOOL));
    else if (decided.decision === 'allow') call.allow(keepSpelling(call.args, decided.args));
    else if (!call.rename) throw decided.error;
    else if (decided.ticket) call.rename(pendingMark(call, { ...decided, ticket: decided.ticket }));
    else call.rename(refusalMark(call, decided.reason));
  }
}
