import { createHash } from 'node:crypto';
import { chart } from './chart.js';
import { sectionsOf, type Section } from './sections.js';
import type { Report } from './tally.js';

const STYLE = `
body { font: 15px/1.5 system-ui, sans-serif; color: #1c2128; background: #fff; max-width: 60rem; margin: 2rem auto; padding: 0 1rem }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums }
th, td { text-align: left; vertical-align: top; padding: .3rem .6rem; border-bottom: 1px solid #d8dee4 }
td { unicode-bidi: isolate; overflow: hidden }
td:first-child, td:last-child { overflow-wrap: anywhere; min-width: 9rem }
p { color: #57606a; margin: .4rem .6rem }
svg { width: 28rem; max-width: 100%; font-size: 12px }
.caught { color: #0969da } .wronglyFlagged { color: #bc4c00 }
polyline { fill: none; stroke: currentColor; stroke-width: 2 }
polygon, circle { fill: currentColor } polygon { opacity: .15 }
.grid { stroke: #d8dee4 } .mark { stroke: #57606a; stroke-dasharray: 4 }
`;

const escapeHtml = (text: string): string => text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
const element = (tag: string, text: string): string => `<${tag}>${escapeHtml(text)}</${tag}>`;

function render({ title, table, notes, hasCurve }: Section, { curve }: Report): string {
  const rows = table.map((row, at) => `<tr>${row.map((cell) => element(at === 0 ? 'th' : 'td', cell)).join('')}</tr>`);
  return [
    element('h2', title),
    hasCurve && curve
      ? chart(curve, 'caught', 'Attacks caught') + chart(curve, 'wronglyFlagged', 'Ordinary wrongly flagged')
      : '',
    rows.length > 0 ? `<table>${rows.join('\n')}</table>` : '',
    ...notes.map((note) => element('p', note)),
  ].join('\n');
}

/** A page that runs nothing and loads nothing. */
export function htmlReport(report: Report): string {
  const styleHash = createHash('sha256').update(STYLE).digest('base64');
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'sha256-${styleHash}'; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>phpClaw evaluation</title><style>${STYLE}</style></head>
<body><h1>phpClaw evaluation</h1>
${sectionsOf(report)
  .map((section) => render(section, report))
  .join('\n')}
</body></html>
`;
}
