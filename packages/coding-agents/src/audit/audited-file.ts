import { scryptSync } from 'node:crypto';
import type { Match } from '@phpclaw/core';
import { decode } from '@phpclaw/normalize';
import { conceal, findSecrets, starSecrets } from './conceal.js';
import type { Kind, Language } from './files/kinds.js';
import type { Repository } from './files/repository.js';
import { Unreadable } from './files/unreadable.js';
import type { AuditFinding } from './report.js';
import { AUDIT_RULES, type AuditRule } from './rules.js';

const MOST_FINDINGS = 200;
/** Content may hold a password, so it is hashed as one. */
const HASH_COST = 2 ** 12;

/** A file to audit. `project` is the folder in which its commands start. A hook's script `getsEvents` as its input. */
export type Task = { path: string; kind: Kind; project: string; language?: Language; getsEvents?: boolean };

/** `content` is what a reviewer has to judge, and so what the fingerprint stands for. */
export type Evidence = { offset: number; content: string; excerpt?: string };

/** One file, with what the checks found in it and the files that it leads to. */
export class AuditedFile {
  readonly text: string;
  readonly secrets: Match[];
  readonly findings: AuditFinding[] = [];
  readonly leads: Task[] = [];
  readonly #secretValues: string[];
  readonly #reported = new Set<string>();

  constructor(
    readonly repository: Repository,
    readonly task: Task,
  ) {
    this.text = repository.read(task.path);
    this.secrets = findSecrets(this.text);
    const written = this.secrets.map(({ start, end }) => this.text.slice(start, end));
    const values = new Set(written.flatMap((secret) => [secret, decode(secret).text]));
    this.#secretValues = [...values].sort((a, b) => b.length - a.length);
  }

  lineAt(offset: number): number {
    let line = 1;
    for (let at = this.text.indexOf('\n'); at >= 0 && at < offset; at = this.text.indexOf('\n', at + 1)) line++;
    return line;
  }

  /** The whole lines that a span touches. */
  linesOf({ start, end }: { start: number; end: number }): string {
    const from = start === 0 ? 0 : this.text.lastIndexOf('\n', start - 1) + 1;
    const to = this.text.indexOf('\n', Math.max(start, end - 1));
    return this.text.slice(from, to < 0 ? undefined : to).trim();
  }

  /** A span to show, widened so that it holds no part of a secret without the rest. */
  quote({ start, end }: { start: number; end: number }): string {
    const touched = this.secrets.filter((secret) => secret.start < end && secret.end > start);
    return this.text.slice(Math.min(start, touched[0]?.start ?? start), Math.max(end, touched.at(-1)?.end ?? end));
  }

  /** Text from this file, fit to stand in a message. */
  show(text: string): string {
    return conceal(text, this.#secretValues);
  }

  report(rule: AuditRule, message: string, { offset, content, excerpt }: Evidence): void {
    const identity = `${rule} ${offset} ${message} ${excerpt}`;
    if (this.#reported.has(identity)) return;
    if (this.#reported.add(identity).size > MOST_FINDINGS)
      throw new Unreadable(
        `It has more than ${MOST_FINDINGS} findings, and the rest was not checked. Mend these first.`,
      );

    const { path } = this.task;
    this.findings.push({
      rule,
      severity: AUDIT_RULES[rule].severity,
      file: starSecrets(path),
      line: this.lineAt(offset),
      message,
      ...(excerpt !== undefined && { excerpt: this.show(excerpt) }),
      fingerprint: scryptSync(content, `${rule}\n${path}`, 16, { N: HASH_COST }).toString('hex'),
    });
  }
}
