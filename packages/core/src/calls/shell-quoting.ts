import type { Filling } from '../text/restorer.js';

// Nothing in these means anything to a shell, or to the language of a script.
const INERT = /^[\p{L}\p{N}_@+=:,./%-]*$/u;
const WORDS = /^[\p{L}\p{N}_@+=:,./% -]*$/u;

/** Where the text is read twice, or by rules that a look at its quotes does not tell. */
const READ_AGAIN =
  /<<(?![A-Z\d_]{1,32}_\w{1,9}>)|[`]|\$['(]|(?:^|\s)#|\b(?:eval|ssh|su|watch|xargs|cmd|pwsh|powershell|(?:ba|da|k|z|fi)?sh)(?:\s|$)/;
/** They take a program or a query as an argument. */
const INTERPRETER = /\b(?:python[\d.]{0,5}|node|deno|bun|ruby|php|psql|mysql|mariadb|sqlite3|mongosh|jq|osascript)\b/;
const TAKES_PATTERNS = /\b(?:sed|g?awk|perl)\b/;

// An escaped sign, or a string in quotes that may lack its end.
const QUOTED = /\\[^]|'[^']*'?|"(?:\\[^]?|[^"\\])*"?/g;

type Quoted = { start: number; end: number; quote: string; holdsOtherQuote: boolean };

/** The value as one word. It stays whole inside its quotes, so that it is known again when the call comes back in a chat. */
function asWord(value: string, inside: string | undefined): string | undefined {
  const fitsIn = (quote: string): boolean => !(quote === "'" ? /'/ : /["$`\\!]/).test(value);
  if (inside && fitsIn(inside)) return value;
  const quote = ["'", '"'].find(fitsIn);
  return quote && `${inside ?? ''}${quote}${value}${quote}${inside ?? ''}`;
}

/** Gives what writes each value into a POSIX command line as plain text, or nothing where no quoting is sure to. */
export function quoteForShell(command: string, isPosix: boolean): (filling: Filling) => string | undefined {
  const strings = [...command.matchAll(QUOTED)].map(({ 0: text, index }): Quoted => ({
    start: index,
    end: index + text.length,
    quote: text[0]!,
    holdsOtherQuote: text.includes(text[0] === '"' ? "'" : '"'),
  }));
  const isReadAgain = !isPosix || READ_AGAIN.test(command);
  const takesPatterns = TAKES_PATTERNS.test(command);
  const takesScripts = takesPatterns || INTERPRETER.test(command);
  let next = 0;

  return ({ spelled: value, at: { start, end } }) => {
    const wouldBeOption = value.startsWith('-') && /(?:^|\s)["']?$/.test(command.slice(Math.max(0, start - 2), start));
    if (wouldBeOption || (takesPatterns && value.includes('/'))) return undefined;
    if (INERT.test(value)) return value;

    while (next < strings.length && strings[next]!.end <= start) next++;
    const around = strings[next] && strings[next]!.start < start ? strings[next] : undefined;
    if (isReadAgain || around?.quote === '\\') return undefined;
    const isInLongerString = around && around.end - around.start > end - start + 2;
    if (isInLongerString && takesScripts && !WORDS.test(value)) return undefined;
    if (isInLongerString && around.holdsOtherQuote && /["'\\\n]/.test(value)) return undefined;
    return asWord(value, around?.quote);
  };
}

/** The same for one item of a list of arguments, which no shell reads unless the item is itself a script. */
export const quoteForArgument =
  (argument: string) =>
  ({ spelled: value, at }: Filling): string | undefined => {
    if (value.startsWith('-') && at.start === 0) return undefined;
    return INERT.test(value) || !/\s/.test(argument) ? value : undefined;
  };
