import type { Steps } from './drive.js';
import type { Inspection } from './inspection.js';
import { Structure } from './structure.js';
import { blockedVerdict, type Verdict } from './verdict.js';

export function* inspectValue<Value>(inspection: Inspection, value: Value): Steps<Verdict<{ value: Value }>> {
  let structure: Structure | undefined;
  const block = yield* inspection.run(() => (structure = new Structure(value, inspection.stage, inspection)).pieces);
  const { vault, report } = inspection;
  if (block) return blockedVerdict(block, report.findings);
  // Monitor mode lets a value past a limit through, uncopied.
  return { allowed: true, value: structure ? (structure.cleaned() as Value) : value, vault, findings: report.findings };
}
