import type { JudgedCall } from '../contract/tool-call.js';
import { drive } from '../engine/drive.js';
import { denyCall, inspectCall, type Objection } from '../engine/inspect-call.js';
import type { Inspection } from '../engine/inspection.js';
import { announce } from '../engine/report.js';
import { GuardException } from '../findings/guard-exception.js';
import { abortable } from '../support/abortable.js';
import { exactJson, withPlainNumbers } from '../support/exact-json.js';
import { parseJson } from '../support/parse-json.js';
import type { Approve, ToolCall, ToolDecision } from './options.js';
import { restoreArguments, type MayFill } from './restore-arguments.js';

const EXCHANGE = { key: 'exchange', className: undefined };

const UNNAMED_HOST: Objection = {
  source: EXCHANGE,
  ruling: {
    decision: 'deny',
    rule: 'masked_value_in_url',
    reason:
      'The arguments put a masked value into the URL of a host that neither the user nor the system prompt named.',
  },
};

const NEEDS_APPROVAL: Objection = {
  source: EXCHANGE,
  ruling: { decision: 'ask', rule: 'needs_approval', reason: "This tool needs a person's approval." },
};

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
  const { context } = inspection;
  const { source, ruling } = questions[0]!;
  const { rule } = ruling;
  const reason = questions.map((question) => question.ruling.reason).join(' ');
  const approved =
    approve && (await abortable(approve({ id, name, args, guard: source.key, rule, reason }), context.signal)) === true;
  announce('guard.asked', context, source, ruling, { reason, approved });
  if (approved) return { decision: 'allow', args };
  if (approve) {
    const declined = { decision: 'deny', rule, reason: `A person declined this call. ${reason}` } as const;
    return refusal('deny', denyCall(inspection, { source, ruling: declined }).error, args);
  }
  const error = new GuardException(reason, { code: 'approval_needed', findings: [{ rule, start: 0, end: 0 }] });
  return refusal('ask', Object.assign(error, { guardKey: source.key, guardClass: source.className }), args);
}

/** Restores the arguments, has the guards judge the call, and asks a person if one of them wants that. */
export async function decideCall<Args>(
  inspection: Inspection,
  call: ToolCall<Args>,
  mayFill: MayFill,
  approve: Approve | undefined,
): Promise<ToolDecision<Args>> {
  const { id, name, args: given, needsApproval } = call;
  const isJson = typeof given === 'string' && /^\s*[{[]/.test(given) && parseJson(given) !== undefined;
  const { args, restored, isWithheld } = restoreArguments(inspection, isJson ? exactJson.parse(given) : given, mayFill);
  // Writing JSON anew also drops a repeated key, whose first value no guard has seen.
  const asGiven = (value: unknown): Args => (isJson ? exactJson.stringify(value) : value) as Args;
  if (isWithheld) return refusal('deny', denyCall(inspection, UNNAMED_HOST).error, asGiven(args));

  const describe = (value: unknown): JudgedCall => ({
    id,
    name,
    args: withPlainNumbers(value),
    restored,
  });
  const verdict = await drive(
    inspectCall(inspection, args, describe),
    inspection.policy.limits,
    inspection.context.signal,
  );
  if (!verdict.allowed) return refusal('deny', verdict.error, verdict.blockedBy === 'limits' ? given : asGiven(args));

  const cleaned = asGiven(verdict.value);
  const { questions } = verdict;
  if (typeof needsApproval === 'function' ? await needsApproval(cleaned) : needsApproval)
    questions.push(NEEDS_APPROVAL);
  if (questions.length === 0) return { decision: 'allow', args: cleaned };
  return ask(inspection, { id, name, args: cleaned }, questions, approve);
}
