// With `previous_response_id` or a stored conversation, the model sees turns that are not in the request.
import { LRUCache } from 'lru-cache';
import type { Exchange } from '../exchange/exchange.js';
import { GuardException } from '../findings/guard-exception.js';
import type { Caller } from './call-context.js';
import { BOUNDS, sizeOf } from './waiting-runs.js';

const DAY = 86_400_000;

/** It has no exchange if the provider gave its id to two replies. */
type History = { exchange?: Exchange; characters: number };

const histories = new LRUCache<string, History>({
  ...BOUNDS,
  ttl: DAY,
  ttlAutopurge: true,
  sizeCalculation: ({ exchange, characters }) => sizeOf(characters + (exchange?.vault.weight ?? 0)),
});

function unknownHistory(cause: string): GuardException {
  const remedy = 'Send the whole history, or pass the exchange of its earlier turns: see guards.open() and resume().';
  return new GuardException(`This request continues a history that the provider stores, but ${cause}. ${remedy}`, {
    code: 'unknown_history',
  });
}

export function keepHistory(key: string, history: Required<History>, mayReplace: boolean): void {
  const known = histories.get(key);
  const isAmbiguous = known && !mayReplace && known.exchange !== history.exchange;
  histories.set(key, isAmbiguous ? { characters: 0 } : history);
}

/** Merges the exchange of a stored history into this one, and gives that history's length. */
export function inheritHistory(key: string, exchange: Exchange, caller: Caller, chainMasks: boolean): number {
  const { memory } = exchange.internals();
  const { exchange: earlier, characters = 0 } = histories.get(key) ?? {};
  if (!earlier) {
    if (chainMasks && !caller.vault) throw unknownHistory('what was masked in it is not known here');
    // Who knows what the model has read there.
    if (!caller.exchange) memory.noteReading(undefined, []);
    return 0;
  }
  if (earlier === exchange) return characters;

  const facts = [...earlier.internals().memory.facts()];
  const values = facts.flatMap((fact) => (fact[0] === 'value' ? [fact[1]] : []));
  const lacking = values.filter(({ placeholder, value }) => memory.masks.get(placeholder)?.value !== value);
  if (lacking.some(({ placeholder }) => memory.masks.get(placeholder)))
    throw unknownHistory('its placeholders stand for other values in the exchange that was given');
  // Whoever has the id can have the model repeat every placeholder.
  if (lacking.length > 0 && !caller.callerId)
    throw unknownHistory('its masked values are kept only for a caller who has a "callerId"');
  memory.add(facts);
  return characters;
}

/**
 * The same for a summary, or for what is fetched by its id, and says whether it is known. That needs no `callerId`:
 * whoever has the one, or may fetch the other, would have had its values unmasked.
 */
export function recallHistory(key: string, exchange: Exchange, caller: Caller): boolean {
  const { memory } = exchange.internals();
  const earlier = histories.get(key)?.exchange;
  if (earlier && earlier !== exchange) memory.add([...earlier.internals().memory.facts()]);
  if (!earlier && !caller.exchange) memory.noteReading(undefined, []);
  return earlier !== undefined;
}
