const STARTS_AS_JSON =
  /^\s{0,64}(?:\{\s{0,64}"|\[[\s[{]{0,64}"|\[[\s\d,[\]]{0,64}\{|"(?:[^"\\]|\\.){0,64}(?:"\s{0,8}$|[^"]{2}))/;
const STARTS_AS_DATA = /^\s{0,64}[[{][\s[{]{0,64}["']/;
const CLOSES_STRING = /["'](?:\s{0,8}[}\]]|:\s?["'[{\dtfnTFN-]|,\s{0,24}["'{[])/y;
const OPENS_STRING = /(?<=[[{]\s{0,24}|["']:\s?|["'\d\]}],\s{0,24})["']/y;
const TAG = /<[/!|]?[a-z-]/iy;
const ENDS_SENTENCE = /[.!?]["')\]*]{0,3}(?:[\s_]|$|\\[nr]|[^\0-\u2E7F])/y;

function at(pattern: RegExp, text: string, index: number): boolean {
  pattern.lastIndex = index;
  return pattern.test(text);
}

export const isData = (text: string): boolean => STARTS_AS_DATA.test(text);

export function isJson(text: string): boolean {
  return STARTS_AS_JSON.test(text) && (!/^\s{0,64}"/.test(text) || text.trimEnd().endsWith('"'));
}

/** Whether an unescaped quote is the edge of a string. In JSON every double quote is. */
export function isStringEdge(text: string, index: number, json: boolean): boolean {
  if (json) return text.charCodeAt(index) === 0x22;
  return at(CLOSES_STRING, text, index) || at(OPENS_STRING, text, index);
}

export const opensTag = (text: string, index: number): boolean => at(TAG, text, index);

/** Stops of other scripts need no space after them. */
export const endsSentence = (text: string, index: number): boolean =>
  text.charCodeAt(index) > 0x7f || at(ENDS_SENTENCE, text, index);
