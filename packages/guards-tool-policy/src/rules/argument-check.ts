import { checkOptions, ConfigError, type Ruling } from '@phpclaw/core';
import type { ArgumentRules } from '../options.js';
import type { Sources } from '../provenance/sources.js';
import { allowRule } from './allow.js';
import { hostsRule } from './hosts.js';
import { underRule } from './under.js';

export type ArgumentCheck = (args: unknown, sources: Sources) => Ruling | undefined;

type Test = { rule: string; wanted: string; passes: (value: unknown, sources: Sources) => boolean };

/** Stands for a value that a path cannot lead through. No rule passes it. */
const WRONG_SHAPE = Symbol('wrong shape');

/** All that a dotted path leads to, through lists. What is missing is `undefined`. */
function valuesAt(value: unknown, path: string): unknown[] {
  if (Array.isArray(value)) return Array.from(value).flatMap((item) => valuesAt(item, path));
  if (path === '' || value === undefined || value === null) return [value ?? undefined];
  if (typeof value !== 'object' || value instanceof Map) return [WRONG_SHAPE];
  const leadsOn = (key: string, rest: string): boolean => rest === key || rest.startsWith(`${key}.`);
  // Some tools match keys in any letter case, so "To" must not slip past a rule on "to".
  const entries = Object.entries(value).filter(([key]) => leadsOn(key.toLowerCase(), path.toLowerCase()));
  const found = entries.flatMap(([key, item]) => valuesAt(item, path.slice(key.length + 1)));
  return entries.some(([key]) => leadsOn(key, path)) ? found : [undefined, ...found];
}

const isNumber = (value: unknown): value is number => Number.isFinite(value) || typeof value === 'bigint';

function testsOf(owner: string, { allow, hosts, under, min, max, askAbove, from }: ArgumentRules): Test[] {
  const tests: Test[] = [];
  const add = (rule: string, wanted: string, passes: Test['passes']): number => tests.push({ rule, wanted, passes });
  if (allow) add('allow', 'one of the values that the policy allows', allowRule(owner, allow));
  if (hosts) add('hosts', 'a URL of a host that the policy allows', hostsRule(owner, hosts));
  if (under) add('under', 'a path in a folder that the policy allows', underRule(owner, under));
  if (min !== undefined) add('min', `a number of at least ${min}`, (value) => isNumber(value) && value >= min);
  if (max !== undefined) add('max', `a number of at most ${max}`, (value) => isNumber(value) && value <= max);
  if (askAbove !== undefined) add('ask_above', 'a number', isNumber);
  if (from)
    add(
      'from',
      'a value that the user gave',
      (value, { trusted }) => (typeof value === 'string' || isNumber(value)) && trusted.gives(String(value)),
    );
  return tests;
}

/** Checks the rules of one argument, and gives the function that applies them. */
export function argumentCheck(owner: string, path: string, rules: ArgumentRules): ArgumentCheck {
  checkOptions(owner, rules, {
    allow: 'a list',
    hosts: 'a list of non-empty strings',
    under: 'a list of non-empty strings',
    min: 'a number',
    max: 'a number',
    askAbove: 'a number',
    from: ['user'],
    optional: 'true or false',
  });
  const tests = testsOf(owner, rules);
  if (tests.length === 0)
    throw new ConfigError(`${owner} has no rule. Give allow, hosts, under, min, max, askAbove or from.`);
  if ((rules.min ?? -Infinity) > (rules.max ?? Infinity)) throw new ConfigError(`${owner}.min is above its max.`);
  const { askAbove = Infinity } = rules;
  if (askAbove < Infinity && askAbove >= (rules.max ?? Infinity))
    throw new ConfigError(`${owner}.askAbove is not below its max, so nobody would ever be asked.`);

  return (args, sources) => {
    const values = Array.isArray(args) && args.length === 0 ? [undefined] : valuesAt(args, path);
    for (const value of values) {
      if (value === undefined) {
        if (rules.optional) continue;
        const reason = `The argument "${path}" is missing, and the policy has a rule for it.`;
        return { decision: 'deny', rule: 'missing_argument', reason };
      }
      const broken = tests.find(({ passes }) => !passes(value, sources));
      if (broken)
        return { decision: 'deny', rule: broken.rule, reason: `The argument "${path}" must be ${broken.wanted}.` };
    }
    if (!values.some((value) => isNumber(value) && value > askAbove)) return undefined;
    return { decision: 'ask', rule: 'ask_above', reason: `The argument "${path}" is above ${askAbove}.` };
  };
}
