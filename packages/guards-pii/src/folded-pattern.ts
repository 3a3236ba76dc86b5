import { fold } from '@phpclaw/normalize';

/** A pattern, or any of some words as they read once folded. It is built on first use, to keep the import light. */
export function foldedPattern(source: string, words: readonly string[]): () => RegExp {
  let pattern: RegExp | undefined;
  return () =>
    (pattern ??= new RegExp([source, ...words.map((word) => fold(word).text.replace('.', '\\.'))].join('|'), 'g'));
}
