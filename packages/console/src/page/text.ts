// Shows stored text as it is, with nothing hidden in it.
import { findHidden } from '@phpclaw/normalize';
import { html } from 'hono/html';
import type { Markup } from './format.js';

/** More than this before the first marked span could push it out of view. */
const LEAD_CHARS = 160;
const LEAD_LINES = 3;

const writtenOut = (characters: string): string =>
  [...characters].map((character) => `\\u{${character.codePointAt(0)!.toString(16).toUpperCase()}}`).join('');

/** Writes out what could hide or reorder an attack's words. The joiners that emoji and Persian need stay. */
export function visible(text: string): string {
  let [shown, done] = ['', 0];
  for (const { start, end } of findHidden(text)) {
    shown += text.slice(done, start) + writtenOut(text.slice(start, end));
    done = end;
  }
  return (shown + text.slice(done)).replace(/(?![\t\n\r])[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu, writtenOut);
}

/** Where the text before the first span stops being folded away. */
function endOfFold(text: string, firstSpan: number): number {
  const lead = text
    .slice(Math.max(firstSpan - LEAD_CHARS, 0), firstSpan)
    .split('\n')
    .slice(-LEAD_LINES)
    .join('\n');
  const start = firstSpan - lead.length;
  return start === 0 ? 0 : start + lead.search(/(?<=\s)|$/);
}

export function marked(text: string, spans: [number, number][]): Markup {
  const sorted = spans
    .filter(([start, end]) => end > Math.max(start, 0) && start < text.length)
    .sort(([a], [b]) => a - b);
  const folded = text.slice(0, endOfFold(text, Math.max(sorted[0]?.[0] ?? 0, 0)));
  const parts: (string | Markup)[] = [];
  let done = folded.length;
  for (const [from, to] of sorted) {
    const [start, end] = [Math.max(from, done), Math.min(to, text.length)];
    if (end <= start) continue;
    parts.push(visible(text.slice(done, start)), html`<mark>${visible(text.slice(start, end))}</mark>`);
    done = end;
  }
  const before =
    folded &&
    html`<details>
      <summary class="muted">The text before this</summary>
      <pre class="text" dir="auto">${visible(folded)}</pre>
    </details>`;
  return html`${before}
    <pre class="text" dir="auto">${parts}${visible(text.slice(done))}</pre>`;
}
