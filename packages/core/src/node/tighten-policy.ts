import { isDeepStrictEqual } from 'node:util';
import { isRecord } from '../support/check-options.js';

type Options = Record<string, unknown>;

const literalStart = (pattern: string): string => pattern.split('*')[0]!;

/** Whether one tool could answer to both names or patterns. It errs towards yes. */
function mayOverlap(a: string, b: string): boolean {
  const covers = (pattern: string, other: string): boolean =>
    pattern.includes('*') && literalStart(other).startsWith(literalStart(pattern));
  return a === b || covers(a, b) || covers(b, a);
}

/** Only one entry applies to a tool, so any but `deny` could hide a stricter one. */
function takenRules(name: string, rules: unknown, trusted: readonly string[]): unknown {
  if (rules === 'deny') return rules;
  if (trusted.some((other) => mayOverlap(name, other))) return undefined;
  if (rules === 'ask') return rules;
  // An effect, trust, a type to restore and an exemption each let something more through.
  return isRecord(rules) && rules.args !== undefined ? { args: rules.args } : undefined;
}

function tightenTools(present: Options, wanted: Options): { taken: Options; refused: string[] } {
  const tools = new Map(Object.entries(present));
  const trusted = [...tools.keys()];
  const refused: string[] = [];
  for (const [name, rules] of Object.entries(wanted)) {
    if (isDeepStrictEqual(rules, tools.get(name))) continue;
    const taken = takenRules(name, rules, trusted);
    if (taken === undefined) refused.push(`tools.${name}`);
    else tools.set(name, taken);
    if (isRecord(taken) && isRecord(rules))
      for (const field of Object.keys(rules)) if (field !== 'args') refused.push(`tools.${name}.${field}`);
  }
  return { taken: { tools: Object.fromEntries(tools) }, refused };
}

/** The part of one option of the tool policy that can only make it stricter, and the paths of the rest. */
export function tightenPolicy(options: Options, name: string, value: unknown): { taken?: Options; refused: string[] } {
  if (name === 'tools' && isRecord(value)) return tightenTools(isRecord(options.tools) ? options.tools : {}, value);
  const isStricter =
    name === 'provenance' && (value === 'strict' || (value === 'balanced' && options[name] !== 'strict'));
  return isStricter ? { taken: { [name]: value }, refused: [] } : { refused: [name] };
}
