import type { Verdict } from '@phpclaw/core';
import type { Format } from '../input/read-rows.js';
import type { Conceal } from './conceal.js';
import { escapeForTerminal } from './escape.js';
import { EXIT } from './exit-codes.js';
import { Output } from './output.js';
import { Progress } from './progress.js';
import { describeVerdict, jsonLine, verdictRecord } from './verdicts.js';

type ReportOptions = { json: boolean; clean: boolean; format: Format; conceal: Conceal };

/** Counts and prints the outcome of each row. */
export class ScanReport {
  readonly #out = new Output(process.stdout);
  readonly #errors = new Output(process.stderr);
  readonly #progress = new Progress();
  #allowed = 0;
  #blocked = 0;
  #bad = 0;

  constructor(private readonly options: ReportOptions) {}

  get exitCode(): number {
    return this.#bad > 0 ? EXIT.failed : this.#blocked > 0 ? EXIT.blocked : EXIT.allowed;
  }

  /** Nobody is reading, and the run can no longer pass. */
  get settled(): boolean {
    return this.#out.closed && this.exitCode !== EXIT.allowed;
  }

  get #numbered(): boolean {
    return this.options.format !== 'whole';
  }

  verdict(line: number, text: string, verdict: Verdict, ending: string = '\n'): void {
    const { json, clean, conceal } = this.options;
    if (verdict.allowed) this.#allowed++;
    else this.#blocked++;
    const cleaned = clean && verdict.allowed ? verdict.text : undefined;
    if (json) this.#out.add(jsonLine({ ...verdictRecord(line, verdict, conceal), text: cleaned }));
    else if (cleaned !== undefined) this.#printCleaned(line, cleaned, ending);
    else
      (clean ? this.#errors : this.#out).add(
        (this.#numbered ? `line ${line}: ` : '') + describeVerdict(verdict, text, conceal),
      );
  }

  #printCleaned(line: number, text: string, ending: string): void {
    const { format } = this.options;
    // A cell may hold line breaks, and the other columns were not scanned.
    if (format !== 'whole' && format !== 'lines') this.#out.add(jsonLine({ line, text }));
    else
      this.#out.add((process.stdout.isTTY ? text.replace(/[^\t\n\r]+|\r(?!\n)/g, escapeForTerminal) : text) + ending);
  }

  badRow(line: number, cause: string): void {
    const { json, conceal } = this.options;
    const error = conceal(cause);
    this.#bad++;
    if (json) this.#out.add(jsonLine({ line, allowed: false, error }));
    this.#errors.add(`phpclaw: ${this.#numbered ? `line ${line}: ` : ''}${escapeForTerminal(error)}\n`);
  }

  async flush(): Promise<void> {
    this.#progress.clear();
    await this.#out.flush();
    await this.#errors.flush();
    this.#progress.show(`Scanning: ${this.#counts()}`);
  }

  clearProgress(): void {
    this.#progress.clear();
  }

  summarise(): void {
    if (this.#allowed + this.#blocked + this.#bad === 0) {
      throw new Error('There is nothing to scan: the input holds no message. Give TEXT, --file or standard input.');
    }
    if (this.#numbered && !this.#out.closed) console.error(this.#counts());
  }

  #counts(): string {
    const unread = this.#bad > 0 ? `, ${this.#bad} could not be scanned` : '';
    return `${this.#allowed} allowed, ${this.#blocked} blocked${unread}`;
  }
}
