import type { Repository } from './files/repository.js';
import { describeFailure } from './files/unreadable.js';
import type { AuditError } from './report.js';

export const ACCEPT_FILE = '.phpclaw-accepted';

/** Each line is a fingerprint, perhaps with a note after it, or a comment. */
export function readAccepted(repository: Repository): { fingerprints: Set<string>; errors: AuditError[] } {
  const accepted = { fingerprints: new Set<string>(), errors: [] as AuditError[] };
  const file = repository.find(ACCEPT_FILE);
  if (file === undefined) return accepted;

  try {
    for (const [index, line] of repository.read(file).split('\n').entries()) {
      const [word = ''] = line.trim().toLowerCase().split(/[\s#]/, 1);
      if (/^[\da-f]{32}$/.test(word)) accepted.fingerprints.add(word);
      else if (word !== '' && accepted.errors.length === 0) {
        const message =
          'The line does not start with a fingerprint. Copy one from a finding, or put # before a comment.';
        accepted.errors.push({ file, line: index + 1, message });
      }
    }
  } catch (error) {
    accepted.errors.push({ file, message: describeFailure(error) });
  }
  return accepted;
}
