import type { Inspection } from '../engine/inspection.js';
import type { View } from '../engine/piece.js';

/** All that an agent is about to send. */
export type Turn = {
  /** From the agent's own store, with real values. */
  history: readonly { readonly role: 'user' | 'assistant'; readonly content: string }[];
  /** Memory and skill text, which `compose` lays out around the message. */
  context: readonly string[];
  message: string;
  compose: (message: string, context: readonly string[]) => string;
};

export type CleanedTurn = { history: string[]; message: string; augmented: string };

export function addTurn(inspection: Inspection, turn: Turn): () => CleanedTurn {
  const history = turn.history.map(({ role, content }) => {
    const context = role === 'assistant' ? { speaker: role } : undefined;
    return inspection.pieces.add(content, inspection.passage({ role: 'admitted', context }));
  });
  const message = inspection.pieces.add(turn.message, inspection.passage());
  const context = turn.context.map((text) =>
    inspection.pieces.add(text, inspection.passage({ stage: 'context', role: 'inlined' })),
  );
  const augmented = (view: View): string => turn.compose(view(message), context.map(view));
  if (context.length > 0) message.augmented = augmented;

  const cleaned: View = (piece) => piece.cleaned(inspection.vault);
  return () => ({ history: history.map(cleaned), message: cleaned(message), augmented: augmented(cleaned) });
}
