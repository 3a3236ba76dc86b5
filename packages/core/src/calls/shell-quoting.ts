import type { Filling } from '../text/restorer.js';

// Nothing in these means anything to a shell, or to the language of a script.
const INERT = /^[\p{L}\p{N}_@+=:,./%-]*$/u;
const WORDS = /^[\p{L}\p{N}_@+=:,./% -]*$/u;

/** Signs after which a look at the quotes does not tell how the text is read. */
const NESTS = /<<(?![A-Z\d_]{1,32}_\w{1,9}>)|[`]|\$['(]|(?:^|\s)#/;
/** Programs that give their arguments, or their input, to a shell. */
const READS_AGAIN =
  /(?<![.\w-])(?:eval|ssh|su|adb|tmux|screen|watch|xargs|parallel|make|cmd|pwsh|powershell|(?:ba|da|k|z|fi)?sh)(?![\w.-])/;
/** In a string of several words, which any program may run as a command, these would do something. */
const LIVE = /[$`;|&<>\n]/;
/** They take a program or a query as an argument. */
const INTERPRETER = /\b(?:python[\d.]{0,5}|node|deno|bun|ruby|php|psql|mysql|mariadb|sqlite3|mongosh|jq|osascript)\b/;
const TAKES_PATTERNS = /\b(?:sed|g?awk|perl)\b/;

// An escaped sign, or a string in quotes that may lack its end.
const QUOTED = /\\[^]|'[^']*'?|"(?:\\[^]?|[^"\\])*"?/g;

type Quoted = { start: number; end: number; quote: string; holdsOtherQuote: boolean; holdsSpace: boolean };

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
    holdsSpace: /\s/.test(text),
  }));
  const isReadAgain = !isPosix || NESTS.test(command) || READS_AGAIN.test(command);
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
    if (around?.holdsSpace && LIVE.test(value)) return undefined;
    if (isInLongerString && takesScripts && !WORDS.test(value)) return undefined;
    if (isInLongerString && around.holdsOtherQuote && /["'\\\n]/.test(value)) return undefined;
    return asWord(value, around?.quote);
  };
}

/** The same for one item of a list of arguments, which no shell reads unless it is a script or the call starts one. */
export function quoteForArgument(argument: string, wholeCall: () => string): (filling: Filling) => string | undefined {
  return ({ spelled: value, at }) => {
    if (value.startsWith('-') && at.start === 0) return undefined;
    return INERT.test(value) || !(/\s/.test(argument) || READS_AGAIN.test(wholeCall())) ? value : undefined;
  };
}
