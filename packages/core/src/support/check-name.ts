import { ConfigError } from './config-error.js';

const LONGEST_SHOWN = 60;

function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) {
      next.push(Math.min(row[j]! + (a[i] === b[j] ? 0 : 1), row[j + 1]! + 1, next[j]! + 1));
    }
    row = next;
  }
  return row[b.length]!;
}

function nearest(name: string, valid: readonly string[]): string | undefined {
  const typed = name.toLowerCase();
  const distances = valid.map((candidate) => {
    const lower = candidate.toLowerCase();
    // An abbreviation such as "pii" is many edits from its key, yet plainly means it.
    return typed.length > 2 && lower.includes(typed) ? 1.5 : editDistance(typed, lower);
  });
  return valid[distances.indexOf(Math.min(...distances))];
}

/**
 * Throws a `ConfigError` that suggests the nearest valid name, unless `name` is one.
 * @example checkName('stage', 'ouput', STAGES) // Unknown stage "ouput". Did you mean "output"? …
 */
export function checkName<Name extends string>(
  kind: string,
  name: unknown,
  valid: readonly Name[],
  hint?: string,
): asserts name is Name {
  if (valid.includes(name as Name)) return;
  const shown = String(name).slice(0, LONGEST_SHOWN);
  const suggestion = nearest(shown, valid);
  const fix = suggestion
    ? `Did you mean "${suggestion}"? ${hint ?? `Valid: ${valid.join(', ')}.`}`
    : (hint ?? 'It takes none.');
  throw new ConfigError(`Unknown ${kind} ${JSON.stringify(shown)}. ${fix}`);
}
