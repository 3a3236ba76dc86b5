import { html } from 'hono/html';
import type { Outcome } from '../store/schema.js';

/** Made by the `html` tag, which escapes every value that it is given. */
export type Markup = ReturnType<typeof html>;

export const OUTCOME_LABELS: Record<Outcome, string> = {
  blocked: 'Blocked',
  masked: 'Masked',
  redacted: 'Redacted',
  asked: 'Asked',
  would_block: 'Would block',
  would_clean: 'Would clean',
  would_ask: 'Would ask',
};

const whole = new Intl.NumberFormat('en');
const short = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

export const count = (value: number): string => (value < 100_000 ? whole : short).format(Math.round(value));

export const duration = (ms: number): string => (ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`);

export const utc = (time: number): string => `${new Date(time).toISOString().slice(0, 16).replace('T', ' ')} UTC`;

/** The page's script rewrites it in the reader's time zone. */
export const when = (time: number): Markup =>
  html`<time datetime="${new Date(time).toISOString()}">${utc(time)}</time>`;

export const badge = (outcome: Outcome): Markup =>
  html`<span class="badge ${outcome}">${OUTCOME_LABELS[outcome]}</span>`;

export function link(path: string, query: Record<string, string | undefined>): string {
  const search = new URLSearchParams(Object.entries(query).filter((pair): pair is [string, string] => !!pair[1]));
  return search.size > 0 ? `${path}?${search.toString()}` : path;
}

/** Writes out control and invisible characters, which could otherwise hide or reorder what an attack says. */
export const visible = (text: string): string =>
  text.replace(
    /(?![\t\n\r])[\p{Cc}\p{Cf}]/gu,
    (character) => `\\u{${character.codePointAt(0)!.toString(16).toUpperCase()}}`,
  );

export function marked(text: string, spans: [number, number][]): Markup {
  const parts: (string | Markup)[] = [];
  let done = 0;
  for (const [from, to] of spans.toSorted(([a], [b]) => a - b)) {
    const [start, end] = [Math.max(from, done), Math.min(to, text.length)];
    if (end <= start) continue;
    parts.push(visible(text.slice(done, start)), html`<mark>${visible(text.slice(start, end))}</mark>`);
    done = end;
  }
  return html`<pre class="text" dir="auto">${parts}${visible(text.slice(done))}</pre>`;
}
