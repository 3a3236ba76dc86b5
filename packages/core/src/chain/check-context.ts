import { checkName, editDistance } from '../check-name.js';
import { isRecord } from '../check-options.js';
import { STAGES, type ScanContext } from '../contract.js';

const KEYS = ['stage', 'callerId', 'vault', 'signal', 'toolName', 'followUp', 'field', 'emit', 'trustSystem'];

const sorted = (name: string): string => [...name].sort().join('');

function isSlip(key: string): boolean {
  const typed = key.toLowerCase();
  return KEYS.map((name) => name.toLowerCase()).some(
    (name) =>
      Math.abs(name.length - typed.length) < 2 && (editDistance(typed, name) < 2 || sorted(typed) === sorted(name)),
  );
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
