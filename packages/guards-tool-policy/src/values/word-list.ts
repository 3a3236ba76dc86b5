// Chinese and Japanese put no space between words, so only these scripts have a word's edge.
const LETTER = '[a-zà-öø-ÿа-яё]';
const IS_SPACED = new RegExp(`^${LETTER}`);

function patternOf(word: string): string {
  const written = word.replace(/\*$/, '').replaceAll('_', '\\s+');
  return IS_SPACED.test(word) && !word.endsWith('*') ? `${written}(?!${LETTER})` : written;
}

/**
 * A pattern that finds any of these words in lower-case text. Words are parted by spaces, `_` joins a phrase, and a
 * closing `*` stands for any ending. It is built when first needed, since a hook's process starts for each call.
 */
export function wordList(...lists: string[]): () => RegExp {
  let pattern: RegExp | undefined;
  const build = (): RegExp => {
    const words = lists.flatMap((list) => list.split(' '));
    const spaced = words.filter((word) => IS_SPACED.test(word)).map(patternOf);
    const unspaced = words.filter((word) => !IS_SPACED.test(word)).map(patternOf);
    return new RegExp([`(?<!${LETTER})(?:${spaced.join('|')})`, ...unspaced].join('|'));
  };
  return () => (pattern ??= build());
}
