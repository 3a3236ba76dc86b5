import { checkName } from '../support/check-name.js';
import { ConfigError } from '../support/config-error.js';
import { checkProtocol } from '../support/shared.js';
import type { Vault } from '../text/vault.js';
import { isRecord } from '../support/check-options.js';
import type { ScanContext } from './contract.js';
import { STAGES } from '../findings/finding.js';

// Ignoring one of these would skip a check or lose a value.
const WEIGHTY_KEYS = ['stage', 'callerId', 'vault', 'signal', 'toolName', 'followUp', 'trustSystem'];
const SPELLINGS = WEIGHTY_KEYS.map((key) => key.toLowerCase());

/** Another letter case, or a letter added, dropped or swapped with the next. A changed one makes words such as "state". */
function isSlipOf(name: string, typed: string): boolean {
  if (Math.abs(name.length - typed.length) > 1) return false;
  let at = 0;
  while (at < name.length && name[at] === typed[at]) at++;
  if (name.length > typed.length) return name.slice(at + 1) === typed.slice(at);
  if (name.length < typed.length) return name.slice(at) === typed.slice(at + 1);
  return name[at] === typed[at + 1] && name[at + 1] === typed[at] && name.slice(at + 2) === typed.slice(at + 2);
}

function checkKey(key: string, context: object): void {
  if (WEIGHTY_KEYS.includes(key)) return;
  const typed = key.toLowerCase();
  const meant = WEIGHTY_KEYS[SPELLINGS.findIndex((name) => isSlipOf(name, typed))];
  if (meant && !(meant in context)) throw new ConfigError(`Unknown context key "${key}". Did you mean "${meant}"?`);
}

export function checkVault(vault: Vault): void {
  if (typeof vault.mask !== 'function')
    throw new TypeError('The context\'s "vault" must be a Vault, such as verdict.vault.');
  checkProtocol('The vault', vault);
}

/** A caller's own keys pass through to the guards, but a misspelt "vault" or "stage" must not be ignored. */
export function checkContext(context: ScanContext | undefined): void {
  const given: unknown = context;
  if (given === undefined) return;
  if (!isRecord(given)) throw new TypeError("The context must be an object such as { stage: 'input' }.");
  if ('restore' in given) throw new TypeError('A vault goes inside the context. Pass { vault }.');
  for (const key in given) checkKey(key, given);
  checkName('stage', given.stage ?? 'input', STAGES);
  if (context?.vault) checkVault(context.vault);
}
