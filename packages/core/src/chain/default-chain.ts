import { addGuards } from './create-guards.js';
import type { GuardChain } from './guard-chain.js';
import { GuardRegistry } from './guard-registry.js';

let recommended: GuardChain | undefined;

/** What an adapter runs when it is given no chain. Guards that are registered later run in either case. */
export function defaultChain(): GuardChain {
  if (GuardRegistry.keys().length === 0)
    return (recommended ??= addGuards(GuardRegistry.chain.fork(undefined, false), 'recommended'));
  GuardRegistry.registerDefaults();
  return GuardRegistry.chain;
}
