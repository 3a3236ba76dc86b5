import { escapeForTerminal } from '../terminal/escape.js';
import { SCORERS } from './judge.js';
import { formatRate } from './rate.js';
import type { Mistake, Report, Scores } from './tally.js';

/** The first row of `table` is its header. Control and invisible characters are already spelled out. */
export type Section = { title: string; table: string[][]; notes: string[]; hasCurve?: boolean };

function section(title: string, header: string[], rows: string[][], notes: string[] = []): Section {
  if (rows.length === 0) return { title, table: [], notes: notes.length > 0 ? notes : ['None.'] };
  return { title, table: [header, ...rows].map((row) => row.map(escapeForTerminal)), notes };
}

const scores = (title: string, kind: string, rows: [string, Scores][], notes?: string[]): Section =>
  section(
    title,
    [kind, 'Attacks caught', 'Ordinary wrongly flagged'],
    rows.map(([name, { caught, wronglyFlagged }]) => [name, formatRate(caught), formatRate(wronglyFlagged)]),
    notes,
  );

const mistakes = (title: string, rows: Mistake[]): Section =>
  section(
    title,
    ['Row', 'Score', 'Guards', 'Text'],
    rows.map((row) => [
      `${row.file}:${row.line}`,
      row.score?.toFixed(2) ?? '-',
      row.guards.join(', ') || '-',
      row.text,
    ]),
  );

function overallNotes({ cleaned, payloadGone, badRows }: Report): string[] {
  return [
    'Brackets hold 95% Wilson intervals.',
    `Cleaned but not flagged: ${cleaned.attacks} attack rows, ${cleaned.ordinary} ordinary rows.`,
    payloadGone.total > 0 && `Payload gone whole: ${formatRate(payloadGone)}.`,
    payloadGone.notInText > 0 && `Payloads not counted, as they are not in their text: ${payloadGone.notInText}.`,
    badRows > 0 && `Bad rows left out: ${badRows}.`,
  ].filter((note) => note !== false);
}

function thresholds({ curve, curveOf, stage }: Report): Section {
  if (!curve)
    return section(
      'Threshold',
      [],
      [],
      [`There is no curve: none of ${SCORERS.join(', ')} acts at the stage ${stage}.`],
    );
  const rows = curve
    .filter(({ threshold, configured }) => configured || Math.round(threshold * 100) % 10 === 0)
    .map((point): [string, Scores] => [`${point.threshold}${point.configured ? ' (configured)' : ''}`, point]);
  return { ...scores('Threshold', curveOf!, rows, ['The whole chain, at each threshold.']), hasCurve: true };
}

/** What both the terminal and the page show. */
export function sectionsOf(report: Report): Section[] {
  const { preset, stage, overall, sources, guards } = report;
  return [
    scores(`Preset ${preset}, stage ${stage}`, 'Rows', [['all', overall]], overallNotes(report)),
    scores(
      'By source',
      'Source',
      sources.map((row) => [row.source, row]),
    ),
    scores(
      'By guard',
      'Guard',
      guards.map((row) => [row.guard, row]),
      ['A block counts for the first guard to make it.'],
    ),
    thresholds(report),
    mistakes('Worst false flags', report.falseFlags),
    mistakes('Worst misses', report.misses),
  ];
}
