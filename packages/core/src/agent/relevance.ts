const STOP_WORDS = new Set(
  `all also and another any anything are been being both but can did does each every everything few for from get got had
  has have here how into its just let like made make many more most much new not nothing now off one only other out over
  own per same some something such than that the their them then there these they this those two use using via was what
  when which who why will with you your`.split(/\s+/),
);

const MOST_MATCHES = 3;

// Scripts without spaces are compared by overlapping slices. Hiragana is left out: it is mostly grammar.
const UNSPACED = String.raw`\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const IDEOGRAPHIC = String.raw`\p{sc=Han}\p{sc=Katakana}`;
const WORD = String.raw`([${IDEOGRAPHIC}\u30FC]{2})|([${UNSPACED}]{5})|(?:(?![${IDEOGRAPHIC}\p{scx=Hiragana}${UNSPACED}])[\p{L}\p{M}\p{N}]){1,64}`;

/** The distinct lower-case words of at least `shortest` letters, less the stop words. */
export function wordsOf(text: string, shortest: number): Set<string> {
  const words = new Set<string>();
  const lower = text.toLowerCase();
  const pattern = new RegExp(WORD, 'gu');
  for (let hit = pattern.exec(lower); hit; hit = pattern.exec(lower)) {
    const word = hit[0].normalize();
    const isSlice = hit[1] !== undefined || hit[2] !== undefined;
    if (isSlice) pattern.lastIndex = hit.index + String.fromCodePoint(hit[0].codePointAt(0)!).length;
    // A Hangul syllable stands for two or three letters.
    const letters = /^[\uAC00-\uD7AF]/.test(word) ? word.length * 2 : word.length;
    if (isSlice || (letters >= shortest && !STOP_WORDS.has(word))) words.add(word);
  }
  return words;
}

/** The three items that share most words with the message. One shared word is enough; ties keep their order. */
export function mostRelevant<Item>(
  items: readonly Item[],
  message: Set<string>,
  words: (item: Item) => Set<string>,
): Item[] {
  return items
    .map((item) => ({ item, shared: [...words(item)].filter((word) => message.has(word)).length }))
    .filter(({ shared }) => shared > 0)
    .sort((a, b) => b.shared - a.shared)
    .slice(0, MOST_MATCHES)
    .map(({ item }) => item);
}
