export type Range = readonly [start: number, end: number];

const OPENS_AS_SCRIPT = /^\s*(?:--\s|\/\*|(?:select|insert|update|with|create|merge|show|explain|begin)\s)/i;
/** A string, a quoted name, a comment that every dialect takes for one, or a sign on which dialects disagree. */
const TOKEN = /'[^'\\]*'|"[^"'\\]*"|(--[ \t][^\n\r]*|\/\*(?![!+]|M!)[^]*?(?:\*\/|$))|(--|\/[/*]|q'|[\\$`[#'"])/gi;
/** What may end a comment early: an escape, an unusual line break, or a quote if the text is pasted into a string. */
const MAY_END_COMMENT = /[\\"\0\v\f\x85\u2028\u2029]|'(?!(?<=[a-z]')(?:t|s|ll|re|ve) )|.\/\*/s;

/** The comments of a script, as far as all dialects agree on them. */
export function commentsIn(text: string): Range[] {
  const comments: Range[] = [];
  if (!OPENS_AS_SCRIPT.test(text)) return comments;
  for (const { 1: comment, 2: doubtful, index } of text.matchAll(TOKEN)) {
    if (doubtful) break;
    if (!comment) continue;
    const earlyEnd = comment.search(MAY_END_COMMENT);
    comments.push([index, index + (earlyEnd < 0 ? comment.length : earlyEnd)]);
    if (earlyEnd >= 0) break;
  }
  return comments;
}
