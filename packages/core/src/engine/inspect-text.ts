import { checkText } from '../contract/matching-guard.js';
import type { Surroundings } from '../text/surroundings.js';
import type { Steps } from './drive.js';
import type { Inspection } from './inspection.js';
import type { Verdict } from './verdict.js';

export function inspectText(inspection: Inspection, text: string, surroundings?: Surroundings): Steps<Verdict> {
  checkText(text);
  return inspection.run(
    () => {
      const piece = inspection.pieces.add(text, inspection.passage());
      piece.surroundings = surroundings;
      return () => ({ text: piece.cleaned(inspection.vault) });
    },
    { text },
  );
}

export function* scanText(inspection: Inspection, augmented: string, raw: string): Steps<void> {
  checkText(augmented);
  checkText(raw);
  const verdict = yield* inspection.run(() => {
    inspection.pieces.spend(Math.max(0, augmented.length - raw.length));
    const piece = inspection.pieces.add(raw, inspection.passage());
    if (augmented !== raw) piece.augmented = () => augmented;
    return () => ({});
  }, {});
  if (!verdict.allowed) throw verdict.error;
}
