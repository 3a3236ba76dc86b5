import { ConfigError, GuardException, type Guard, type Match, type ScanContext } from '@phpclaw/core';
import { blank } from './blank.js';
import { findRewordings } from './rewordings.js';

export function checkThreshold(owner: string, threshold: number): number {
  if (threshold > 0 && threshold < 1) return threshold;
  throw new ConfigError(`The ${owner} option "threshold" must be above 0 and below 1.`);
}

function checkText(text: unknown): string {
  if (typeof text === 'string') return text;
  throw new TypeError(`Guards scan a string, but got ${text === null ? 'null' : typeof text}.`);
}

/** A guard that blocks whenever its model finds something. */
export abstract class NeuralGuard implements Guard {
  /** The error message, which does not quote the text. */
  protected abstract readonly reason: string | ((findings: readonly Match[]) => string);

  protected abstract read(text: string, context?: ScanContext): Promise<Match[]>;

  async findAsync(text: string, context?: ScanContext): Promise<Match[]> {
    const matches = await this.read(checkText(text), context);
    const reworded = await findRewordings(text, matches, context);
    return reworded.length > 0 ? this.read(blank(text, reworded), context) : matches;
  }

  async scan(message: string, context?: ScanContext): Promise<void> {
    const findings = await this.findAsync(message, context);
    if (findings.length === 0) return;
    const reason = typeof this.reason === 'string' ? this.reason : this.reason(findings);
    throw new GuardException(reason, { guardClass: this.constructor, findings });
  }
}
