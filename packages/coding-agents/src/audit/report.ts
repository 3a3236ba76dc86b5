import type { AuditRule, AuditSeverity } from './rules.js';

export interface AuditFinding {
  rule: AuditRule;
  severity: AuditSeverity;
  /** From the audited folder, with forward slashes. */
  file: string;
  line: number;
  message: string;
  /** What was found, cut short and with secrets starred out. It is the repository's text: escape it before you show it. */
  excerpt?: string;
  /** Stays the same while the rule, the file and the content do. */
  fingerprint: string;
}

/** A file or folder that was not audited, or not in full. */
export interface AuditError {
  file: string;
  line?: number;
  message: string;
}

export interface AuditReport {
  /** The files that were read. */
  files: string[];
  findings: AuditFinding[];
  /** The findings that the repository's own file accepts. */
  accepted: AuditFinding[];
  errors: AuditError[];
}
