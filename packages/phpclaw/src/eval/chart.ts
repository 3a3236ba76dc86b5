import type { Point } from './curve.js';
import type { Scores } from './tally.js';

const [LEFT, TOP, WIDTH, HEIGHT] = [56, 32, 360, 200];
const TICKS = [0, 0.25, 0.5, 0.75, 1];
const SCALES = [0.01, 0.02, 0.04, 0.1, 0.2, 0.4, 1];

/** One rate against the threshold, with its interval as a band. Each has its own scale, as false flags are rare. */
export function chart(points: Point[], key: keyof Scores, title: string): string {
  if (points[0]![key].total === 0) return '';
  const scale = SCALES.find((top) => points.every((point) => point[key].high! <= top)) ?? 1;
  const x = (threshold: number): number => Math.round(LEFT + threshold * WIDTH);
  const y = (share: number): number => Math.round(TOP + (1 - share / scale) * HEIGHT);
  const line = (part: 'rate' | 'low' | 'high'): string[] =>
    points.map((at) => `${x(at.threshold)},${y(at[key][part]!)}`);
  const configured = points.find((point) => point.configured)!;
  const grid = TICKS.map(
    (tick) => `<path class="grid" d="M${LEFT} ${y(tick * scale)}h${WIDTH}"/>
<text x="${LEFT - 6}" y="${y(tick * scale) + 4}" text-anchor="end">${Number((tick * scale * 100).toFixed(2))}%</text>
<text x="${x(tick)}" y="${y(0) + 18}" text-anchor="middle">${tick}</text>`,
  );
  return `<svg class="${key}" viewBox="0 0 440 280" role="img" aria-label="${title} by threshold">
<text x="${LEFT}" y="16" font-weight="bold">${title}</text>${grid.join('')}
<polygon points="${[...line('high'), ...line('low').reverse()].join(' ')}"/><polyline points="${line('rate').join(' ')}"/>
<path class="mark" d="M${x(configured.threshold)} ${TOP}v${HEIGHT}"/>
<circle cx="${x(configured.threshold)}" cy="${y(configured[key].rate!)}" r="4"/>
<text x="${x(0.5)}" y="${y(0) + 38}" text-anchor="middle">Threshold (dashed: configured, ${configured.threshold})</text></svg>`;
}
