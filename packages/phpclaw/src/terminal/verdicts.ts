import type { Finding, Verdict } from '@phpclaw/core';
import type { Conceal } from './conceal.js';
import { escapeForTerminal } from './escape.js';
import { excerpt, lineNumberAt } from './excerpt.js';

const MOST_SHOWN = 10;

function findingLine(finding: Finding, text: string, concealed: string): string {
  const place = text.includes('\n') ? `, line ${lineNumberAt(text, finding.start)} of the message` : '';
  const title = escapeForTerminal(`  ${finding.guard}, rule ${finding.rule} (${finding.action})${place}`);
  return finding.end > finding.start ? `${title}\n    ${excerpt(concealed, finding)}\n` : `${title}\n`;
}

export function describeVerdict(verdict: Verdict, text: string, conceal: Conceal): string {
  const { findings } = verdict;
  const outcome = verdict.allowed
    ? 'allowed\n'
    : `${escapeForTerminal(`blocked by ${verdict.blockedBy}: ${conceal(verdict.reason)}`)}\n`;
  if (findings.length === 0) return outcome;
  const shown = findings.slice(0, MOST_SHOWN);
  const concealed = shown.some(({ start, end }) => end > start) ? conceal(text) : '';
  const more = findings.length > MOST_SHOWN ? `  and ${findings.length - MOST_SHOWN} more; --json lists them\n` : '';
  return outcome + shown.map((finding) => findingLine(finding, text, concealed)).join('') + more;
}

/** One line of `--json`. What JSON leaves raw but a terminal would act on is escaped too. */
export function jsonLine(record: object): string {
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify({ version: 1, ...record }).replace(/[^ -~]/g, escape)}\n`;
}

export function verdictRecord(line: number, verdict: Verdict, conceal: Conceal): object {
  if (verdict.allowed) return { line, allowed: true, findings: verdict.findings };
  const { blockedBy, reason, code, findings } = verdict;
  return { line, allowed: false, blockedBy, reason: conceal(reason), code, findings };
}
