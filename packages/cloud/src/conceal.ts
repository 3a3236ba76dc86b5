// Whatever the application's chain does, personal data and secrets are starred out of the text that is posted.
import { GuardCatalogue, type Guard, type Match } from '@phpclaw/core';

/** By key, the options that together find the most. */
const FINDERS: Record<string, object[]> = { pii_detection: [{}, { extended: true }], secrets: [{}] };

/** The console finds a caller's events by these. */
const IDS = new Set(['caller_id', 'tenant', 'request_id', 'run_id', 'parent_run_id', 'conversation_id', 'time']);

export type Span = Pick<Match, 'start' | 'end'>;

let finders: Guard[] | undefined;

function catalogued(): Guard[] | undefined {
  if (finders) return finders;
  const entries = GuardCatalogue.entries().filter(({ key }) => Object.hasOwn(FINDERS, key));
  if (entries.length < Object.keys(FINDERS).length) return undefined;
  return (finders = entries.flatMap((entry) => FINDERS[entry.key]!.map((given) => new entry.class(given as never))));
}

/** Gives `undefined` if the guards that could tell are not catalogued. `field` is the name that the text stands under. */
export const findPrivate = (text: string, field?: string): Span[] | undefined =>
  catalogued()?.flatMap((guard) => guard.find!(text, { field }));

/** Stars keep the length, and so the offsets of findings. */
export function starOut(text: string, spans: readonly Span[]): string {
  if (spans.length === 0) return text;
  const units = text.split('');
  for (const { start, end } of spans) units.fill('*', Math.max(start, 0), Math.max(end, 0));
  return units.join('');
}

export const concealText = (text: string, field?: string): string => starOut(text, findPrivate(text, field) ?? []);

/** For plain JSON. */
export function concealValue(value: unknown, field?: string): unknown {
  if (typeof value === 'string') return concealText(value, field);
  if (Array.isArray(value)) return value.map((item) => concealValue(item, field));
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value as Record<string, unknown>).map(([name, item]) =>
    IDS.has(name) ? [name, item] : [concealText(name), concealValue(item, name)],
  );
  return Object.fromEntries(entries);
}
