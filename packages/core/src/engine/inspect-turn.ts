import type { ScanContext } from '../contract/contract.js';
import type { Steps } from './drive.js';
import { Inspection } from './inspection.js';
import { checkLength } from '../text/limits.js';
import { Piece } from './piece.js';
import type { Policy } from './policy.js';
import { blockedVerdict, type Verdict } from './verdict.js';

type Turn = {
  history: readonly string[];
  /** Memory and skill text, which `compose` lays out around the message. */
  context: readonly string[];
  message: string;
  compose: (message: string, context: readonly string[]) => string;
};

type CleanedTurn = { history: string[]; message: string; augmented: string };

/** Inspects all that an agent is about to send, as one request. */
export function* inspectTurn(policy: Policy, turn: Turn, scanContext: ScanContext): Steps<Verdict<CleanedTurn>> {
  const inspection = new Inspection(policy, scanContext);
  const { vault, report } = inspection;
  const history = turn.history.map((text) => new Piece(text, 'input', scanContext, undefined, 'admitted'));
  const context = turn.context.map((text) => new Piece(text, 'context', scanContext, undefined, 'inlined'));
  const message = new Piece(turn.message, 'input', scanContext);
  const augmented = (view: (piece: Piece) => string): string => turn.compose(view(message), context.map(view));
  if (context.length > 0) message.augmented = augmented;

  const pieces = [...history, message, ...context];
  const block = yield* inspection.run(() => checkLength(pieces, policy.limits));
  if (block) return blockedVerdict(block, report.findings);
  const cleaned = (piece: Piece): string => piece.cleaned(vault);
  const texts = { history: history.map(cleaned), message: cleaned(message), augmented: augmented(cleaned) };
  return { allowed: true, ...texts, vault, findings: report.findings };
}
