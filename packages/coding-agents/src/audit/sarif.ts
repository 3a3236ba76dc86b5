import { ACCEPT_FILE } from './accepted.js';
import type { AuditFinding, AuditReport } from './report.js';
import { AUDIT_RULES } from './rules.js';

const SCHEMA = 'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json';

function locationOf({ file, line }: { file: string; line?: number }): object {
  const uri = file.toWellFormed().split('/').map(encodeURIComponent).join('/');
  return {
    physicalLocation: {
      artifactLocation: { uri, uriBaseId: '%SRCROOT%' },
      ...(line !== undefined && { region: { startLine: line } }),
    },
  };
}

/** In a SARIF message, brackets make a link and braces a placeholder. */
const messageOf = (text: string): object => ({ text: text.replace(/[[\]\\]/g, '\\$&').replace(/[{}]/g, '$&$&') });

function resultOf(finding: AuditFinding, suppressions: object[]): object {
  return {
    ruleId: finding.rule,
    ruleIndex: Object.keys(AUDIT_RULES).indexOf(finding.rule),
    level: finding.severity,
    message: messageOf(finding.message),
    locations: [locationOf(finding)],
    partialFingerprints: { 'phpclaw/v1': finding.fingerprint },
    suppressions,
  };
}

/** A SARIF 2.1.0 log. Accepted findings are suppressed results, and errors are notifications of a failed run. */
export function auditToSarif({ findings, accepted, errors }: AuditReport, version: string): object {
  const rules = Object.entries(AUDIT_RULES).map(([id, { severity, summary, fix }]) => ({
    id,
    shortDescription: { text: summary },
    help: { text: fix },
    defaultConfiguration: { level: severity },
    properties: { tags: ['security'] },
  }));
  const suppression = { kind: 'external', status: 'accepted', justification: `Listed in ${ACCEPT_FILE}` };
  const notifications = errors.map((error) => ({
    level: 'error',
    message: messageOf(error.message),
    locations: [locationOf(error)],
  }));

  const run = {
    tool: { driver: { name: 'phpclaw', version, rules } },
    invocations: [{ executionSuccessful: errors.length === 0, toolExecutionNotifications: notifications }],
    results: [
      ...findings.map((finding) => resultOf(finding, [])),
      ...accepted.map((finding) => resultOf(finding, [suppression])),
    ],
  };
  return { $schema: SCHEMA, version: '2.1.0', runs: [run] };
}
