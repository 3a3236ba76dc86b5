import type { JudgedCall } from '../contract/tool-call.js';
import { drive } from '../engine/drive.js';
import { denyCall, inspectCall, type Objection } from '../engine/inspect-call.js';
import type { Inspection } from '../engine/inspection.js';
import { announce } from '../engine/report.js';
import { GuardException } from '../findings/guard-exception.js';
import { abortable } from '../support/abortable.js';
import { exactJson, withPlainNumbers } from '../support/exact-json.js';
import { parseJson } from '../support/parse-json.js';
import { NEEDS_APPROVAL } from './objections.js';
import { restoreArguments } from './restore-arguments.js';
import type { Approve, ToolCall, ToolDecision } from './tool-call.js';

function refusal<Args>(decision: 'deny' | 'ask', error: GuardException, args: Args): ToolDecision<Args> {
  const rule = error.findings[0]?.rule ?? error.code;
  const refused = { decision, guard: error.guardKey, rule, reason: error.message, args };
  return Object.defineProperty(refused, 'error', { value: error }) as ToolDecision<Args>;
}

async function ask<Args>(
  inspection: Inspection,
  { id, name, args }: ToolCall<Args>,
  questions: readonly Objection[],
  approve: Approve | undefined,
): Promise<ToolDecision<Args>> {
  const { context, vault } = inspection;
  const { source, ruling } = questions[0]!;
  const { rule } = ruling;
  const reason = questions.map((question) => question.ruling.reason).join(' ');
  const approved =
    approve && (await abortable(approve({ id, name, args, guard: source.key, rule, reason }), context.signal)) === true;
  announce('guard.asked', context, source, ruling, { reason, approved });
  const settled = questions.flatMap((question) => question.ruling.settles ?? []);
  if (approved) {
    for (const subject of settled) vault.open().note('approved', subject);
    return { decision: 'allow', args };
  }
  if (approve) {
    const declined = { decision: 'deny', rule, reason: `A person declined this call. ${reason}` } as const;
    return refusal('deny', denyCall(inspection, { source, ruling: declined }).error, args);
  }
  if (id !== undefined) vault.open().note(`asked ${id}`, JSON.stringify(settled));
  const error = new GuardException(reason, { code: 'approval_needed', findings: [{ rule, start: 0, end: 0 }] });
  return refusal('ask', Object.assign(error, { guardKey: source.key, guardClass: source.className }), args);
}

function tryToRestore(...given: Parameters<typeof restoreArguments>): ReturnType<typeof restoreArguments> {
  try {
    return restoreArguments(...given);
  } catch (error) {
    // Arguments past a limit are refused by the inspection that follows.
    if (!(error instanceof GuardException)) throw error;
    return { args: given[2], restored: [], objections: new Set() };
  }
}

/** Restores the arguments, has the guards judge the call, and asks a person if one of them wants that. */
export async function decideCall<Args>(
  inspection: Inspection,
  call: ToolCall<Args>,
  approve: Approve | undefined,
): Promise<ToolDecision<Args>> {
  const { id, name, args: given, needsApproval, effect } = call;
  const isJson = typeof given === 'string' && /^\s*[{[]/.test(given) && parseJson(given) !== undefined;
  const { args, restored, objections } = tryToRestore(
    inspection,
    name,
    isJson ? exactJson.parse(given) : given,
    isJson,
  );
  // Writing JSON anew also drops a repeated key, whose first value no guard has seen.
  const asGiven = (value: unknown): Args => (isJson ? exactJson.stringify(value) : value) as Args;
  const denial = [...objections].find(({ ruling }) => ruling.decision === 'deny');
  if (denial) return refusal('deny', denyCall(inspection, denial).error, given);

  const describe = (value: unknown): JudgedCall => ({
    id,
    name,
    args: withPlainNumbers(value),
    restored,
    ...(effect && { effect }),
  });
  const { policy, context } = inspection;
  const verdict = await drive(inspectCall(inspection, args, describe), policy.limits, context.signal);
  if (!verdict.allowed) return refusal('deny', verdict.error, verdict.blockedBy === 'limits' ? given : asGiven(args));

  const cleaned = asGiven(verdict.value);
  const questions = [...objections, ...verdict.questions];
  if (typeof needsApproval === 'function' ? await needsApproval(cleaned) : needsApproval)
    questions.push(NEEDS_APPROVAL);
  if (questions.length === 0) return { decision: 'allow', args: cleaned };
  return ask(inspection, { id, name, args: cleaned }, questions, approve);
}
