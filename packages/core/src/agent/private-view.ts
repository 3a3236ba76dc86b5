import { catalogued } from '../catalogue/entries.js';
import type { GuardChain } from '../guard-chain.js';
import { defaultEntries, GuardRegistry } from '../guard-registry.js';
import { warn } from '../shared.js';

type Choices = { guards?: GuardChain; useDefaultGuards?: boolean; tools?: readonly unknown[] };

/** The chain that one agent runs. Nothing that is added to it reaches the chain it came from. */
export function privateView({ guards, useDefaultGuards = true, tools = [] }: Choices): GuardChain {
  if (guards) return guards.fork();
  const view = GuardRegistry.chain.fork();
  const toolOutput = catalogued().get('tool_output');
  const defaults = useDefaultGuards ? defaultEntries() : toolOutput ? [toolOutput] : [];
  for (const entry of defaults) view.register(new entry.class(), entry.priority);
  if (tools.length > 0 && !view.keys().includes('tool_output')) {
    warn(
      'Tool results reach the model uncleaned. Install @phpclaw/guards-injection, or give the agent a chain with guards().',
    );
  }
  return view;
}
