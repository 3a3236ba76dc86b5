import { basename } from 'node:path';
import { readAccepted } from './accepted.js';
import { AuditedFile, type Task } from './audited-file.js';
import { checkDocument } from './checks/document.js';
import { checkScript } from './checks/script.js';
import { checkSettings } from './checks/settings.js';
import { checkHiddenCharacters, checkSecrets } from './checks/text.js';
import { starSecrets } from './conceal.js';
import { findAgentFiles, projectOf, type Kind } from './files/kinds.js';
import { Repository } from './files/repository.js';
import { describeFailure, Unreadable } from './files/unreadable.js';
import { parseEnvironment } from './parse/environment.js';
import { parseJson } from './parse/json.js';
import type { Setting } from './parse/setting.js';
import { parseToml } from './parse/toml.js';
import { parseYaml } from './parse/yaml.js';
import type { AuditError, AuditFinding, AuditReport } from './report.js';

export interface AuditOptions {
  /** With `false`, the repository's `.phpclaw-accepted` is not read. Use that for a repository that you do not trust. */
  acceptFile?: boolean;
  /** Files and folders to leave out, by their path from the audited folder. */
  exclude?: readonly string[];
}

function parseSettings({ task, text }: AuditedFile): Setting {
  if (/\.toml$/i.test(task.path)) return parseToml(text);
  return /\.ya?ml$/i.test(task.path) ? parseYaml(text) : parseJson(text);
}

const CHECKS: Record<Kind, (file: AuditedFile) => void> = {
  settings: (file) => checkSettings(file, parseSettings(file)),
  environment: (file) => checkSettings(file, parseEnvironment(file.text)),
  document: checkDocument,
  script: checkScript,
};

/** What was found before an error stands. */
function auditFile(repository: Repository, task: Task): { file?: AuditedFile; error?: AuditError } {
  let file: AuditedFile | undefined;
  try {
    file = new AuditedFile(repository, task);
    checkSecrets(file);
    checkHiddenCharacters(file);
    CHECKS[task.kind](file);
    return { file };
  } catch (error) {
    const offset = error instanceof Unreadable ? error.offset : undefined;
    const place = file && offset !== undefined && { line: file.lineAt(offset) };
    return { file, error: { file: task.path, ...place, message: describeFailure(error) } };
  }
}

function byPlace(a: AuditError, b: AuditError): number {
  if (a.file !== b.file) return a.file < b.file ? -1 : 1;
  return (a.line ?? 0) - (b.line ?? 0);
}

/** A file that was reached in two ways gives some results twice. */
const distinct = <Item extends AuditError>(items: Item[]): Item[] =>
  [...new Map(items.map((item) => [JSON.stringify(item), item])).values()].sort(byPlace);

/**
 * Checks the files that coding agents load from a repository. It only reads, and only inside `directory`.
 * @example const { findings, errors } = auditRepository('.', { acceptFile: false });
 */
export function auditRepository(
  directory: string,
  { acceptFile = true, exclude = [] }: AuditOptions = {},
): AuditReport {
  const repository = new Repository(directory, exclude);
  const accepted = acceptFile ? readAccepted(repository) : undefined;
  const errors = [...repository.errors, ...(accepted?.errors ?? [])];
  const files = new Set<string>();
  const found: AuditFinding[] = [];

  const tasks = findAgentFiles(repository.paths, basename(repository.root)).map(([path, kind]): Task => ({
    path,
    kind,
    project: projectOf(path),
  }));
  const done = new Set<string>();
  for (const task of tasks) {
    const identity = `${task.kind} ${task.language} ${task.getsEvents} ${task.path}`;
    if (done.has(identity)) continue;
    done.add(identity);

    const { file, error } = auditFile(repository, task);
    if (error) errors.push(error);
    if (!file) continue;
    files.add(starSecrets(task.path));
    found.push(...file.findings);
    for (const lead of file.leads) tasks.push(lead);
  }

  const findings = distinct(found);
  const isAccepted = ({ fingerprint }: AuditFinding): boolean => accepted?.fingerprints.has(fingerprint) ?? false;
  return {
    files: [...files].sort(),
    findings: findings.filter((finding) => !isAccepted(finding)),
    accepted: findings.filter(isAccepted),
    errors: distinct(errors.map((error) => ({ ...error, file: starSecrets(error.file) }))),
  };
}
