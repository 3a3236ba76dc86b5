import { createGuards } from '@phpclaw/core';
import { ToolPolicyGuard } from '../src/index.js';

export const EFFECTS = { 'read_*': { effect: 'read' }, open_page: { effect: 'fetch' } };

export const chain = (options, config = {}) =>
  createGuards({ preset: 'none', ...config, use: [new ToolPolicyGuard(options), ...(config.use ?? [])] });

/** An exchange in which the user spoke, and `read_inbox` then gave each of the results. */
export async function after(said, results, options = {}, config = {}) {
  const exchange = chain({ tools: EFFECTS, ...options }, config).exchange();
  await exchange.admit(said);
  for (const result of results) await exchange.toolResult({ name: 'read_inbox', result });
  return exchange;
}
