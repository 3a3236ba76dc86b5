import type { Vault } from '../text/vault.js';
import { actionFor } from './action-for.js';
import { checkMatches } from '../findings/check-matches.js';
import type { Entry } from './entry.js';
import type { Piece } from './piece.js';

/**
 * Keeps a masked value masked where it comes back: a phone number that only its surroundings gave away, repeated bare,
 * or an address that a tool echoes although the guard masks input alone.
 */
export function maskRecurrences(entry: Entry, pieces: readonly Piece[], vault: Vault): void {
  const { actions, configured, guard, key } = entry;
  const guardsEchoes = actions.input === 'mask' && !actions.tool_output && configured.tool_output === undefined;
  const isEcho = ({ stage }: Piece): boolean => guardsEchoes && stage === 'tool_output';
  const masked = pieces.filter(
    (piece) => isEcho(piece) || (piece.stage !== 'output' && actionFor(entry, piece) === 'mask'),
  );
  if (masked.length === 0) return;
  for (const piece of pieces) piece.cleaned(vault);
  for (const piece of masked) {
    const { text, context } = piece;
    const found = isEcho(piece) && vault.size > 0 ? checkMatches(key, guard.find!(text, context), text) : [];
    const matches = [
      ...vault.recurrences(text),
      ...found.filter(({ start, end }) => vault.holds(text.slice(start, end))),
    ];
    if (matches.length > 0) piece.edit({ action: 'mask', matches });
  }
}
