import { checkName, editDistance } from '../support/check-name.js';
import { isRecord } from '../support/check-options.js';
import type { ScanContext } from './contract.js';
import { STAGES } from '../findings/finding.js';

const KEYS = ['stage', 'callerId', 'vault', 'signal', 'toolName', 'followUp', 'field', 'emit', 'trustSystem'];

const sorted = (name: string): string => [...name].sort().join('');

const SPELLINGS = KEYS.map((key) => key.toLowerCase());
const SORTED_SPELLINGS = SPELLINGS.map(sorted);

// One edit leaves an end as it was. Testing that first spares most keys the distance, which costs as much as a guard.
const isOneEditFrom = (typed: string, name: string): boolean =>
  Math.abs(name.length - typed.length) < 2 &&
  (typed[0] === name[0] || typed.at(-1) === name.at(-1)) &&
  editDistance(typed, name) < 2;

function isSlip(key: string): boolean {
  const typed = key.toLowerCase();
  return SORTED_SPELLINGS.includes(sorted(typed)) || SPELLINGS.some((name) => isOneEditFrom(typed, name));
}

/** A caller's own keys pass through to the guards, but a misspelt "vault" or "stage" must not be ignored. */
export function checkContext(context: ScanContext | undefined): void {
  const given: unknown = context;
  if (given === undefined) return;
  if (!isRecord(given)) throw new TypeError("The context must be an object such as { stage: 'input' }.");
  if ('restore' in given) throw new TypeError('A vault goes inside the context. Pass { vault }.');
  for (const key in given) if (!KEYS.includes(key) && isSlip(key)) checkName('context key', key, KEYS);
  checkName('stage', given.stage ?? 'input', STAGES);
  if (context?.vault && typeof context.vault.mask !== 'function')
    throw new TypeError('The context\'s "vault" must be a Vault, such as verdict.vault.');
}
