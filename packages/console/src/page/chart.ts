import { html } from 'hono/html';
import type { Bar } from '../store/sums.js';
import { roughly, utc, when, type Markup } from './format.js';

const HEIGHT = 100;

/** `tone` is the class that colours it. */
export type Series = { label: string; tone: string; of: (bar: Bar) => number; outcome?: string };

/** Gives the address of the list that a part of a bar counts. */
export type BarLink = (index: number, series: Series) => string;

/** The next round number, so that the axis and its half are easy to read. */
function ceiling(value: number): number {
  const unit = 10 ** Math.floor(Math.log10(Math.max(value, 1)));
  return [2, 4, 6, 8, 10].map((times) => times * unit).find((round) => round >= value)!;
}

/** Stacked bars over time. Sizes are SVG attributes, since the page allows no inline style. */
export function chart(
  title: string,
  bars: Bar[],
  series: Series[],
  linkOf: BarLink,
  format: (value: number) => string = roughly,
): Markup {
  const highest = Math.max(...bars.map((bar) => series.reduce((sum, { of }) => sum + of(bar), 0)));
  const top = ceiling(highest);
  const used = series.filter(({ of }) => bars.some((bar) => of(bar) > 0));
  const columns = bars.map((bar, index) => {
    let y = HEIGHT;
    const blocks = used.map((part) => {
      const height = (part.of(bar) / top) * HEIGHT;
      return (
        height > 0 &&
        html`<a href="${linkOf(index, part)}" tabindex="-1"
          ><title>${utc(bar.start)}, ${part.label}: ${format(part.of(bar))}</title
          ><rect class="${part.tone}" x="${index + 0.12}" width="0.76" y="${(y -= height)}" height="${height}"
        /></a>`
      );
    });
    return html`<g><rect class="lane" x="${index}" width="1" height="${HEIGHT}" />${blocks}</g>`;
  });
  return html`<section class="card chart">
    <div class="heading">
      <h2>${title}</h2>
      <ul class="legend">
        ${series.length > 1 && used.map(({ label, tone }) => html`<li class="${tone}">${label}</li>`)}
      </ul>
    </div>
    <div class="plot">
      <div class="axis" aria-hidden="true">
        ${[top, top / 2, 0].map((value) => html`<span>${format(value)}</span>`)}
      </div>
      <svg
        viewBox="0 0 ${bars.length} ${HEIGHT}"
        preserveAspectRatio="none"
        role="group"
        aria-label="${title}: at most ${format(highest)} in one bar"
      >
        <path class="rule" d="M0 0H${bars.length}M0 ${HEIGHT / 2}H${bars.length}M0 ${HEIGHT}H${bars.length}" />
        ${columns}
      </svg>
      <div class="times">${when(bars[0]!.start)}${when(bars.at(-1)!.start)}</div>
    </div>
  </section>`;
}
