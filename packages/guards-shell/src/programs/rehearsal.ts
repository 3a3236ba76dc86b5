const REHEARSAL = /^(?:--help|--dry-?run(?:=(?:client|server|true))?|-whatif)$/i;

/** A program that is asked for its help or a dry run does nothing. After `--` or some options, the word is only a value. */
export function rehearses(words: readonly string[]): boolean {
  const at = words.findIndex((word) => REHEARSAL.test(word));
  if (at < 0 || words.slice(0, at).includes('--')) return false;
  const isTakenBack = words.some((word) => /^--(?:no-dry-?run|dry-?run=(?:false|none))$/.test(word));
  return !isTakenBack && !/^(?:-[mecdop]|--(?:message|exclude|include|push-option))$/.test(words[at - 1] ?? '');
}
