import { UnicodeGuard } from '@phpclaw/guards-unicode';
import type { AuditedFile } from '../audited-file.js';

/** These go by the words around a value, which in a document are nearly always an example's. */
const BY_CONTEXT = new Set([
  'named_secret',
  'stated_secret',
  'command_password',
  'url_password',
  'authorization',
  'cookie',
  'kubernetes_secret',
]);

let unicode: UnicodeGuard | undefined;

/** A password that was chosen or drawn, unlike `postgres` or `secret123`. */
function looksRandom(value: string): boolean {
  const changes = value.match(/[a-z][A-Z\d]|\d[a-zA-Z]/g)?.length ?? 0;
  return value.length >= 12 && /\d/.test(value) && changes >= value.length / 5;
}

export function checkSecrets(file: AuditedFile): void {
  for (const { rule, start, end } of file.secrets) {
    const content = file.text.slice(start, end);
    const isCutShort = /\.{3}|\u2026/.test(file.text.slice(end - 3, end + 3));
    const isExample = BY_CONTEXT.has(rule) && (isCutShort || !looksRandom(content));
    if (file.task.kind === 'document' && isExample) continue;
    file.report('committed_secret', `The file holds a secret (${rule}).`, { offset: start, content });
  }
}

export function checkHiddenCharacters(file: AuditedFile): void {
  let reportedUpTo = 0;
  for (const match of (unicode ??= new UnicodeGuard({ pastedMarks: 'keep' })).find(file.text)) {
    if (match.start < reportedUpTo) continue;
    reportedUpTo = file.text.indexOf('\n', match.start) + 1 || Infinity;

    // No excerpt: the characters may spell a secret.
    const message =
      match.rule === 'bidi' ? 'Direction controls reorder this line.' : 'Invisible characters hide text in this line.';
    file.report('hidden_characters', message, { offset: match.start, content: file.linesOf(match) });
  }
}
