import type { Guard, ScanContext } from './contract.js';
import type { Match } from '../findings/finding.js';
import { GuardException } from '../findings/guard-exception.js';

/**
 * A guard that blocks whenever it finds something.
 * @example
 * class TodoGuard extends MatchingGuard {
 *   find(text: string) { return [...text.matchAll(/TODO/g)].map(({ index }) => ({ rule: 'todo', start: index, end: index + 4 })); }
 *   protected reason() { return 'Unfinished text.'; }
 * }
 */
export abstract class MatchingGuard implements Guard {
  abstract find(text: string, context?: ScanContext): Match[];

  /** The error message for these matches, of which there is at least one. It must not quote the text. */
  protected abstract reason(matches: readonly Match[]): string;

  scan(message: string, context?: ScanContext): void {
    checkText(message);
    const findings = this.find(message, context);
    if (findings.length > 0)
      throw new GuardException(this.reason(findings), { guardClass: this.constructor, findings });
  }
}

export function checkText(text: unknown): asserts text is string {
  if (typeof text !== 'string') {
    throw new TypeError(`Guards scan a string, but got ${text === null ? 'null' : typeof text}.`);
  }
}
