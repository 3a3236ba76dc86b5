import type { Action } from '../findings/finding.js';
import type { Entry } from './entry.js';
import type { Piece } from './piece.js';

export const cleans = (action: Action | false): action is 'redact' | 'mask' => action === 'redact' || action === 'mask';

/** What a guard does to one piece. Mostly its stage decides; the piece's role and origin narrow that. */
export function actionFor({ traits, actions, readsAugmented, checksModelCalls }: Entry, piece: Piece): Action | false {
  const action = piece.stage === 'input' ? actions.input : actions[piece.stage];
  switch (piece.role) {
    case 'inlined':
      return !readsAugmented && action;
    case 'admitted':
      // A reply may hold values that were masked on their way in from a tool or from memory, and then restored.
      return cleans(action) ? action : (actions.tool_output === 'mask' || actions.context === 'mask') && 'mask';
    case 'earlier':
      return (cleans(action) || !traits.runsOnce) && action;
    case 'joined':
      return action === 'block' && !traits.runsOnce && action;
    default:
      if (!piece.context.followUp) return action;
      if (piece.stage === 'input') return !traits.runsOnce && action;
      return (piece.stage !== 'tool_arguments' || checksModelCalls) && action;
  }
}
