import type { JudgedCall, Ruling } from '../contract/tool-call.js';
import { GuardException } from '../findings/guard-exception.js';
import type { Steps } from './drive.js';
import type { Entry } from './entry.js';
import { inspectValue } from './inspect-value.js';
import { actionOn, type Inspection } from './inspection.js';
import { Piece } from './piece.js';
import type { Source } from './report.js';
import { blockedVerdict, type Blocked, type Verdict } from './verdict.js';

export type Objection = { source: Source; ruling: Ruling };

/** `questions` are the rulings that ask for a person's approval. */
export type CallVerdict<Value> = Verdict<{ value: Value; questions: Objection[] }>;

function checkRuling({ key }: Entry, ruling: Ruling): Ruling {
  const { decision, rule, reason, settles = [] } = ruling;
  const areTexts =
    Array.isArray(settles) && [rule, reason, ...(settles as unknown[])].every((text) => typeof text === 'string');
  if ((decision === 'deny' || decision === 'ask') && areTexts) return ruling;
  throw new TypeError(
    `judgeCall() of the guard "${key}" must give nothing, or { decision: 'deny' | 'ask', rule, reason }.`,
  );
}

/** A guard's word on the effect makes others less strict, so one that only monitors has none. */
function withEffect(call: JudgedCall, entries: readonly Entry[], whole: Piece): JudgedCall {
  let { effect } = call;
  for (const entry of entries)
    if (!entry.monitors && actionOn(entry, whole) === 'block') effect ??= entry.guard.effectOf?.(call, whole.context);
  return effect ? { ...call, effect } : call;
}

/** Refuses the call of an inspection. The event holds the reason, since the arguments hold real values. */
export function denyCall(inspection: Inspection, { source, ruling }: Objection): Blocked {
  const { decision, rule, reason } = ruling;
  const block = new GuardException(reason, decision === 'deny' ? { code: 'tool_denied' } : { code: 'approval_needed' });
  const { report } = inspection;
  const piece = new Piece(reason, inspection.passage());
  piece.isOurs = true;
  report.blocked(source, piece, [{ rule, start: 0, end: 0 }], block);
  return blockedVerdict(block, report.findings);
}

/** Judges each string of the arguments, then the whole call. `describe` is given the cleaned arguments. */
export function* inspectCall<Value>(
  inspection: Inspection,
  args: Value,
  describe: (cleaned: Value) => JudgedCall,
): Steps<CallVerdict<Value>> {
  const passage = inspection.passage();
  const verdict = yield* inspectValue(inspection, args, passage);
  if (!verdict.allowed) return verdict;

  const { entries, monitor } = inspection.policy;
  const whole = new Piece('', passage);
  const questions: Objection[] = [];
  let call: JudgedCall | undefined;
  for (const entry of entries) {
    const action = entry.guard.judgeCall && actionOn(entry, whole);
    if (!action) continue;
    let answer: unknown;
    try {
      answer = entry.guard.judgeCall!((call ??= withEffect(describe(verdict.value), entries, whole)), passage.context);
      if (typeof (answer as PromiseLike<unknown> | undefined)?.then === 'function')
        answer = yield { key: entry.key, answer: answer as PromiseLike<unknown> };
    } catch (error) {
      if (!(error instanceof GuardException)) throw error;
      const block = inspection.outcomes.objected(entry, whole, '', action, error);
      if (block) return blockedVerdict(block, verdict.findings);
      continue;
    }
    if (answer === undefined) continue;
    const ruling = checkRuling(entry, (answer ?? {}) as Ruling);
    if (monitor || entry.monitors || action === 'monitor') {
      const would = ruling.decision === 'ask' ? 'ask' : 'block';
      inspection.report.monitored(entry, whole, [{ rule: ruling.rule, start: 0, end: 0 }], would);
    } else if (ruling.decision === 'ask') questions.push({ source: entry, ruling });
    else return denyCall(inspection, { source: entry, ruling });
  }
  return { ...verdict, questions };
}

/** For a caller of the chain, who has nobody to ask. */
export function* inspectArguments<Value>(inspection: Inspection, args: Value): Steps<Verdict<{ value: Value }>> {
  const name = inspection.context.toolName ?? '';
  const verdict = yield* inspectCall(inspection, args, (cleaned) => ({ name, args: cleaned, restored: [] }));
  if (!verdict.allowed) return verdict;
  const { questions, ...allowed } = verdict;
  return questions[0] ? denyCall(inspection, questions[0]) : allowed;
}
