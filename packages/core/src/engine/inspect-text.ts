import type { ScanContext } from '../contract/contract.js';
import { checkText } from '../contract/matching-guard.js';
import { checkContext } from '../contract/check-context.js';
import type { Steps } from './drive.js';
import { Inspection } from './inspection.js';
import { checkLength } from '../text/limits.js';
import { Piece } from './piece.js';
import type { Policy } from './policy.js';
import { blockedVerdict, type Verdict } from './verdict.js';

export function* inspectText(policy: Policy, text: string, context?: ScanContext): Steps<Verdict> {
  checkText(text);
  checkContext(context);
  const inspection = new Inspection(policy, context);
  const { vault, report } = inspection;
  const piece = new Piece(text, inspection.stage, inspection.context);
  const block = yield* inspection.run(() => checkLength([piece], policy.limits));
  if (block) return blockedVerdict(block, report.findings);
  return { allowed: true, text: piece.cleaned(vault), vault, findings: report.findings };
}

export function* scanText(policy: Policy, augmented: string, raw: string, context?: ScanContext): Steps<void> {
  checkText(augmented);
  checkText(raw);
  checkContext(context);
  const inspection = new Inspection(policy, context, false);
  const piece = new Piece(raw, inspection.stage, inspection.context);
  if (augmented !== raw) piece.augmented = () => augmented;
  const block = yield* inspection.run(() => {
    checkLength([{ text: augmented }], policy.limits);
    return checkLength([piece], policy.limits);
  });
  if (block) throw block;
}
