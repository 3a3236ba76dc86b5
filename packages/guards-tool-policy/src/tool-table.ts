import { checkName, checkOptions, ConfigError, GuardCatalogue, type Effect } from '@phpclaw/core';
import type { ToolRules } from './options.js';
import { argumentCheck, type ArgumentCheck } from './rules/argument-check.js';
import { wildcard } from './values/wildcard.js';

export type Tool = {
  always?: 'ask' | 'deny';
  effect?: Effect;
  trusted?: boolean;
  checks?: readonly ArgumentCheck[];
  restore?: readonly string[];
  exemptions?: readonly string[];
};

function checkExemption(owner: string, [key, setting]: [string, unknown]): string {
  if (key === 'tool_policy') throw new ConfigError(`${owner}.guards cannot switch off "tool_policy" itself.`);
  const hint = 'A guard of your own must be in the catalogue: see GuardCatalogue.register().';
  checkName(`guard in ${owner}.guards`, key, GuardCatalogue.keys(), hint);
  if (setting !== false) throw new ConfigError(`${owner}.guards.${key} must be false: a tool cannot add a guard.`);
  return key;
}

function readTool(name: string, rules: ToolRules | 'ask' | 'deny'): Tool {
  const owner = `tool_policy.tools.${name}`;
  if (typeof rules === 'string') {
    checkName(`decision for ${owner}`, rules, ['ask', 'deny'], 'Give "ask", "deny" or an object of rules.');
    return { always: rules };
  }
  checkOptions(owner, rules, {
    effect: ['read', 'edit', 'fetch', 'write'],
    trusted: 'true or false',
    args: 'an object',
    restore: 'a list of non-empty strings',
    guards: 'an object',
  });
  const { effect, trusted, args = {}, restore, guards = {} } = rules;
  return {
    effect,
    trusted,
    checks: Object.entries(args).map(([path, given]) => argumentCheck(`${owner}.args.${path}`, path, given)),
    restore: restore?.map((type) => type.toLowerCase()),
    exemptions: Object.entries(guards).map((exemption) => checkExemption(owner, exemption)),
  };
}

/** Checks the configuration, and gives a way to find the entry that applies to a tool. */
export function toolTable(tools: Record<string, ToolRules | 'ask' | 'deny'>): (name: string) => Tool {
  const byName = new Map(Object.entries(tools).map(([name, rules]) => [name, readTool(name, rules)]));
  const patterns = [...byName]
    .filter(([name]) => name.includes('*'))
    .sort(([a], [b]) => b.length - a.length)
    .map(([pattern, tool]) => ({ matches: wildcard(pattern), tool }));
  return (name) => byName.get(name) ?? patterns.find(({ matches }) => matches(name))?.tool ?? {};
}
