import { html } from 'hono/html';
import { OUTCOME_LABELS, type Outcome } from '../store/schema.js';

/** Made by the `html` tag, which escapes every value that it is given. */
export type Markup = ReturnType<typeof html>;

export type Query = Record<string, string | undefined>;

const whole = new Intl.NumberFormat('en');
const short = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

export const count = (value: number): string => whole.format(Math.round(value));

/** For amounts that no list counts, such as tokens. */
export const roughly = (value: number): string => (value < 100_000 ? count(value) : short.format(value));

export const counted = (value: number, noun: string): string => `${count(value)} ${noun}${value === 1 ? '' : 's'}`;

export const duration = (ms: number): string => (ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`);

export const meanTime = (sum: number, times: number): string => (times > 0 ? duration(sum / times) : '–');

export const utc = (time: number): string => `${new Date(time).toISOString().slice(0, 16).replace('T', ' ')} UTC`;

/** The page's script rewrites it in the reader's time zone. */
export const when = (time: number): Markup =>
  html`<time datetime="${new Date(time).toISOString()}">${utc(time)}</time>`;

export const badge = (outcome: Outcome): Markup =>
  html`<span class="badge ${outcome}">${OUTCOME_LABELS[outcome]}</span>`;

export function link(path: string, query: Query): string {
  const search = new URLSearchParams(Object.entries(query).filter((pair): pair is [string, string] => !!pair[1]));
  return search.size > 0 ? `${path}?${search.toString()}` : path;
}
