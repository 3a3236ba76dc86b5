/** Scripts that put no space between words, or that attach particles to them. */
const UNSPACED = /[\u0E00-\u0EFF\u1100-\u11FF\u2E80-\uD7AF]/;
const [WORD_START, WORD_END] = [String.raw`(?<![\p{L}\p{M}])`, String.raw`(?![\p{L}\p{M}])`];

function compile(list: string): RegExp {
  // Entries share their boundaries, since each class of letters takes a millisecond to compile.
  const groups = new Map<string, string[]>();
  for (const entry of list.trim().split(/,\s+/)) {
    const isSpaced = !UNSPACED.test(entry);
    const frame = `${isSpaced && !entry.startsWith('*') ? WORD_START : ''}(?:_)${isSpaced && !entry.endsWith('*') ? WORD_END : ''}`;
    const pattern = entry
      .replace(/^\*|\*$/g, '')
      .replaceAll("'", "['’]?")
      .replaceAll(' ', String.raw`\s`);
    groups.set(frame, [...(groups.get(frame) ?? []), pattern]);
  }
  const alternatives = [...groups].map(([frame, patterns]) => frame.replace('_', () => patterns.join('|')));
  return new RegExp(alternatives.join('|'), 'iu');
}

/**
 * Finds any of some comma-separated patterns, as whole words in any case. A `*` at either end stands for the rest of a
 * word. The expression is compiled when it is first used.
 */
export function phrases(list: string): (text: string) => RegExpExecArray | null {
  let pattern: RegExp | undefined;
  return (text) => (pattern ??= compile(list)).exec(text);
}
