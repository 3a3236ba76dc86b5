import { html } from 'hono/html';
import type { Bar } from '../store/overview.js';
import { count, utc, when, type Markup } from './format.js';

const HEIGHT = 100;

/** `tone` is the class that colours it. */
export type Series = { label: string; tone: string; of: (bar: Bar) => number };

/** The next round number, so that the axis and its half are easy to read. */
function ceiling(value: number): number {
  const unit = 10 ** Math.floor(Math.log10(Math.max(value, 1)));
  return [2, 4, 6, 8, 10].map((times) => times * unit).find((round) => round >= value)!;
}

/** Stacked bars over time. Sizes are SVG attributes, since the page allows no inline style. */
export function chart(title: string, bars: Bar[], series: Series[], format: (value: number) => string = count): Markup {
  const highest = Math.max(...bars.map((bar) => series.reduce((sum, { of }) => sum + of(bar), 0)));
  const top = ceiling(highest);
  const used = series.filter(({ of }) => bars.some((bar) => of(bar) > 0));
  const columns = bars.map((bar, index) => {
    let y = HEIGHT;
    const blocks = used.map(({ of, tone }) => {
      const height = (of(bar) / top) * HEIGHT;
      return html`<rect class="${tone}" x="${index + 0.12}" width="0.76" y="${(y -= height)}" height="${height}" />`;
    });
    const values = used.map(({ label, of }) => `\n${label}: ${format(of(bar))}`).join('');
    return html`<g
      ><title>${utc(bar.start)}${values}</title
      ><rect class="lane" x="${index}" width="1" height="${HEIGHT}" />${blocks}</g
    >`;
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
        role="img"
        aria-label="${title}: at most ${format(highest)} in one bar"
      >
        <path class="rule" d="M0 0H${bars.length}M0 ${HEIGHT / 2}H${bars.length}M0 ${HEIGHT}H${bars.length}" />
        ${columns}
      </svg>
      <div class="times">${when(bars[0]!.start)}<span>now</span></div>
    </div>
  </section>`;
}
