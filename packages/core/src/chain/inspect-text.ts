import type { ScanContext } from '../contract.js';
import { checkText } from '../matching-guard.js';
import type { Steps } from './drive.js';
import { Inspection, type Policy } from './inspection.js';
import { tooLong } from './limits.js';
import { Piece } from './piece.js';
import { blockedVerdict, type Verdict } from './verdict.js';

function checkLength(length: number, { limits }: Policy): void {
  if (length > limits.maxChars) throw tooLong(limits);
}

export function* inspectText(policy: Policy, text: string, context?: ScanContext): Steps<Verdict> {
  checkText(text);
  const inspection = new Inspection(policy, context);
  const { vault, report } = inspection;
  const piece = new Piece(text, inspection.stage, inspection.context);
  const block = yield* inspection.run(() => {
    checkLength(text.length, policy);
    return [piece];
  });
  if (block) return blockedVerdict(block, report.findings);
  return { allowed: true, text: piece.cleaned(vault), vault, findings: report.findings };
}

export function* scanText(policy: Policy, augmented: string, raw: string, context?: ScanContext): Steps<void> {
  checkText(augmented);
  checkText(raw);
  const inspection = new Inspection(policy, context, false);
  const piece = new Piece(raw, inspection.stage, inspection.context);
  if (augmented !== raw) piece.augmented = () => augmented;
  const block = yield* inspection.run(() => {
    checkLength(Math.max(augmented.length, raw.length), policy);
    return [piece];
  });
  if (block) throw block;
}
