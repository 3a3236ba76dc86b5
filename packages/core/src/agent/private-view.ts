import { catalogued } from '../catalogue/entries.js';
import type { GuardChain } from '../chain/guard-chain.js';
import { checkOneRegistry, defaultEntries, GuardRegistry } from '../chain/guard-registry.js';
import { warn } from '../support/shared.js';

type Choices = { guards?: GuardChain; useDefaultGuards?: boolean; tools?: readonly unknown[] };

function registryWithDefaults(useDefaultGuards: boolean): GuardChain {
  checkOneRegistry();
  const view = GuardRegistry.chain.fork();
  const toolOutput = catalogued().get('tool_output');
  const defaults = useDefaultGuards ? defaultEntries() : toolOutput ? [toolOutput] : [];
  for (const entry of defaults) view.register(new entry.class(), entry.priority);
  return view;
}

/** The chain that one agent runs. Making it changes nothing that is shared. */
export function privateView({ guards, useDefaultGuards = true, tools = [] }: Choices): GuardChain {
  const view = guards ?? registryWithDefaults(useDefaultGuards);
  if (tools.length > 0 && !view.keys('tool_output').length) {
    warn(
      'No guard of this agent acts at "tool_output", so tool results reach the model uncleaned. Add the guard "tool_output".',
    );
  }
  return view;
}
