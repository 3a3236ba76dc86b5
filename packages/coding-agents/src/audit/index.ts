export { ACCEPT_FILE } from './accepted.js';
export { auditRepository, type AuditOptions } from './audit-repository.js';
export type { AuditError, AuditFinding, AuditReport } from './report.js';
export { AUDIT_RULES, type AuditRule, type AuditSeverity } from './rules.js';
export { auditToSarif } from './sarif.js';
