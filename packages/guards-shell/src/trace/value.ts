/** Stands for text that is only known when the command runs. */
export const UNKNOWN = '\uE000';

/**
 * Where text came from. `system` is what a command tells about the machine, such as its users or processes. `computed`
 * is text from the line itself, after a change that is not followed. `input` is the line's own standard input. A
 * `credential` is a secret that a service's client printed, and names that service.
 */
export type Origin =
  'download' | 'decoded' | 'computed' | 'socket' | 'secret' | 'file' | 'system' | 'input' | `credential:${string}`;

/** A word after expansion, or a command's output. */
export type Value = { readonly text: string; readonly origins: readonly Origin[] };

export const literal = (text: string): Value => ({ text, origins: [] });

export const unknown = (origins: readonly Origin[] = []): Value => ({ text: UNKNOWN, origins });

export const NOTHING = literal('');

export const isKnown = (text: string): boolean => !text.includes(UNKNOWN);

export const originsOf = (values: readonly Value[]): Origin[] => [...new Set(values.flatMap(({ origins }) => origins))];

export const comesFrom = (value: Value, ...origins: Origin[]): boolean =>
  origins.some((origin) => value.origins.includes(origin));

export function joinValues(values: readonly Value[], separator = ''): Value {
  return { text: values.map(({ text }) => text).join(separator), origins: originsOf(values) };
}

export function splitValue({ text, origins }: Value, separator = /\s+/): Value[] {
  return text.split(separator).flatMap((piece) => (piece ? [{ text: piece, origins }] : []));
}
