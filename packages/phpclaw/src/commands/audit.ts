import type { AuditFinding, AuditReport } from '@phpclaw/coding-agents';
import { Option, type Command } from 'commander';
import { version } from '../../package.json';
import { escapeForTerminal } from '../terminal/escape.js';
import { EXIT } from '../terminal/exit-codes.js';
import { jsonLine } from '../terminal/verdicts.js';

type AuditOptions = { json?: boolean; sarif?: boolean; acceptFile: boolean; exclude?: string };
type Audit = typeof import('@phpclaw/coding-agents');

const count = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? '' : 's'}`;
/** A CI runner takes a line that starts with `::` or holds `##[` for a command. */
const forLog = (line: string): string =>
  escapeForTerminal(line)
    .replace(/^( *:):/, '$1\\:')
    .replace(/##(?=\w{0,3}\[)/g, '##\\');
const placeOf = ({ file, line }: { file: string; line?: number }): string => (line ? `${file}:${line}` : file);

function describeFinding(finding: AuditFinding, fix: string): string[] {
  return [
    `${placeOf(finding)}: ${finding.severity} ${finding.rule}`,
    `  ${finding.message}`,
    ...(finding.excerpt === undefined ? [] : [`  > ${finding.excerpt}`]),
    `  ${fix}`,
    `  fingerprint ${finding.fingerprint}`,
    '',
  ];
}

function describeReport({ files, findings, accepted, errors }: AuditReport, audit: Audit): string[] {
  const { ACCEPT_FILE, AUDIT_RULES } = audit;
  const lines = [
    ...findings.flatMap((finding) => describeFinding(finding, AUDIT_RULES[finding.rule].fix)),
    ...accepted.map((finding) => `${placeOf(finding)}: accepted ${finding.rule}`),
    `${count(files.length, 'agent file')} read: ${count(findings.length, 'finding')}, ${accepted.length} accepted.`,
  ];
  if (errors.length > 0) lines.push(`The audit is incomplete: ${count(errors.length, 'file')} could not be checked.`);
  if (findings.length > 0)
    lines.push(`To accept a finding that you have reviewed, add its fingerprint to ${ACCEPT_FILE}.`);
  if (accepted.length > 0)
    lines.push(`${ACCEPT_FILE} came with the repository. Unless you trust it, add --no-accept-file.`);
  return lines;
}

async function runAudit(directory: string, options: AuditOptions): Promise<void> {
  // Its parsers are of no use to the other commands.
  const audit = await import('@phpclaw/coding-agents');
  const exclude = options.exclude?.split(',').map((path) => path.trim());
  const report = audit.auditRepository(directory, { acceptFile: options.acceptFile, exclude });

  for (const error of report.errors) console.error(forLog(`phpclaw: ${placeOf(error)}: ${error.message}`));
  if (options.sarif) process.stdout.write(jsonLine(audit.auditToSarif(report, version)));
  else if (options.json) process.stdout.write(jsonLine(report));
  else console.log(describeReport(report, audit).map(forLog).join('\n'));

  if (report.errors.length > 0) process.exitCode = EXIT.failed;
  else process.exitCode = report.findings.length > 0 ? EXIT.blocked : EXIT.allowed;
}

export function addAuditCommand(program: Command): void {
  program
    .command('audit')
    .description("check a repository's MCP servers, hooks, permissions, skills and instruction files")
    .argument('[dir]', 'the folder to read; nothing in it is run or uploaded', '.')
    .addOption(new Option('--json', 'print the report as one JSON object').conflicts('sarif'))
    .option('--sarif', 'print the report as SARIF 2.1.0')
    .option('--no-accept-file', 'also report the findings that the repository accepts')
    .option('--exclude <paths>', 'files and folders to leave out, from the audited folder, with commas between')
    .addHelpText('after', '\nExit status: 0 no finding, 1 a finding, 2 could not run or a file could not be checked.')
    .action(runAudit);
}
