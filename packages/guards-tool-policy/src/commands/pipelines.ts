/** The words of one simple command, without their quotes. Here-documents and substituted commands are words too. */
export type Command = string[];
export type Pipeline = Command[];

/** Stands in a word for what the shell will put there. It is fit to be part of a host's name. */
export const EXPANDED = 'x0expanded0x';
const DEEPEST = 8;
const VARIABLE = /\$(?:\w+|\{[^{}\s]{0,200}\})/y;
const HERE_DOCUMENT = /<<-? *(['"\\]?)([\w-]+)['"]?/y;
const IN_QUOTES = /\\?([^])/y;
const OUTSIDE_QUOTES = /'([^']*)'?|\\?([^])/y;

/** Parts a command line far enough to tell which program is given which words. It takes any text, and never fails. */
class Reader {
  readonly pipelines: Pipeline[] = [];
  #at = 0;
  #depth = 0;
  #awaited: { delimiter: string; expands: boolean; command: Command }[] = [];

  constructor(private readonly text: string) {}

  /** Reads commands up to `closer`, and gives all their words. */
  readList(closer?: string): string[] {
    let command: Command = [];
    let pipeline: Pipeline = [command];
    const own = [pipeline];
    while (this.#at < this.text.length && this.text[this.#at] !== closer) {
      const char = this.text[this.#at]!;
      const hereDocument = char === '<' && this.#take(HERE_DOCUMENT);
      if (hereDocument) this.#awaited.push({ delimiter: hereDocument[2]!, expands: !hereDocument[1], command });
      else if (this.#take(/[ \t\r]+|\\\r?\n|#.*|\d?>&\d|<<</y)) continue;
      else if (this.#take(/&?>>?|</y)) command.push('>');
      else if (this.#take(/\|(?!\|)&?[ \t]*/y)) pipeline.push((command = []));
      else if (char === '\n' && command.length === 0 && this.#awaited.length === 0) this.#at++;
      else if (this.#take(/\|\||[;&()\n]/y)) {
        if (char === '\n') this.#readHereDocuments();
        own.push((pipeline = [(command = [])]));
      } else this.#readWord(command, closer);
    }
    this.#at++;
    for (const finished of own) this.pipelines.push(finished);
    return own.flat(2);
  }

  #take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.#at;
    const found = pattern.exec(this.text);
    if (found) this.#at = pattern.lastIndex;
    return found;
  }

  #readWord(command: Command, closer: string | undefined): void {
    const substituted: string[] = [];
    let word = '';
    let isQuoted = false;
    while (this.#at < this.text.length) {
      const char = this.text[this.#at]!;
      if (!isQuoted && (char === closer || ' \t\r\n|;&()<>'.includes(char))) break;
      if (this.#take(/\$\(|`/y)) {
        substituted.push(this.#readSubstitution(char === '`' ? char : ')'));
        word += EXPANDED;
      } else if (this.#take(VARIABLE)) word += EXPANDED;
      else if (this.#take(/"/y)) isQuoted = !isQuoted;
      else
        word += this.#take(isQuoted ? IN_QUOTES : OUTSIDE_QUOTES)!
          .slice(1)
          .join('');
    }
    command.push([word, ...substituted].join(' '));
  }

  #readSubstitution(closer: string): string {
    if (this.#depth === DEEPEST) {
      // All that follows is taken for one script, in which every link and host counts.
      this.pipelines.push([['sh', this.#take(/[^]*/y)![0]]]);
      return '';
    }
    this.#depth++;
    const words = this.readList(closer);
    this.#depth--;
    return words.join(' ');
  }

  #readHereDocuments(): void {
    for (const { delimiter, expands, command } of this.#awaited.splice(0)) {
      const lines: string[] = [];
      for (let line; this.#at < this.text.length && (line = this.#take(/[^\n]*\n?/y)![0]).trim() !== delimiter;)
        lines.push(line);
      const body = lines.join('');
      command.push(body);
      // The shell runs what is substituted here, whichever program gets the text.
      if (expands && /\$\(|`/.test(body)) this.pipelines.push([['sh', body]]);
    }
  }
}

export function pipelinesOf(line: string): Pipeline[] {
  const reader = new Reader(line);
  reader.readList();
  return reader.pipelines.map((pipeline) => pipeline.filter(({ length }) => length > 0));
}
