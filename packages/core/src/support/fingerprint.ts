/**
 * A 53-bit hash, to recognise a text without keeping it. It is no secret: whoever knows the text can repeat it.
 * `before` is that of what precedes the texts.
 */
export function fingerprint(texts: readonly string[], before: number = 0): number {
  let low = 0x811c9dc5 ^ before;
  let high = 0x9e3779b9 ^ (before / 2 ** 32);
  for (const text of texts) {
    // The length closes each text, so that moving a boundary changes the result.
    for (let at = 0; at <= text.length; at++) {
      const code = at < text.length ? text.charCodeAt(at) : at + 0x10000;
      low = Math.imul(low ^ code, 0x01000193);
      high = Math.imul(high ^ code, 0x85ebca6b) ^ (high >>> 15);
    }
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}
