import { NOTHING, type Value } from '../trace/value.js';

/** A program's arguments, read in the manner of `getopt`. Lists of options are separated by spaces. */
export class Options {
  readonly operands: Value[] = [];
  readonly #given: [name: string, value: Value][] = [];

  /** `valued` are the options that take a value. With `untilOperand`, all from the first operand on are operands. */
  constructor(args: readonly Value[], valued = '', untilOperand = false) {
    const takesValue = (name: string): boolean => ` ${valued} `.includes(` ${name} `);
    let hasEnded = false;
    for (let at = 0; at < args.length; at++) {
      const { text, origins } = args[at]!;
      if (hasEnded || !text.startsWith('-') || text === '-') {
        this.operands.push(args[at]!);
        hasEnded ||= untilOperand;
      } else if (text === '--') hasEnded = true;
      else if (takesValue(text)) this.#given.push([text, args[++at] ?? NOTHING]);
      else if (text.startsWith('--')) {
        const [name = ''] = text.split('=', 1);
        this.#given.push([name, { text: text.slice(name.length + 1), origins }]);
      } else {
        for (let letter = 1; letter < text.length; letter++) {
          const name = `-${text[letter]}`;
          if (!takesValue(name)) {
            this.#given.push([name, NOTHING]);
            continue;
          }
          const attached = text.slice(letter + 1);
          this.#given.push([name, attached ? { text: attached, origins } : (args[++at] ?? NOTHING)]);
          break;
        }
      }
    }
  }

  get names(): string[] {
    return this.#given.map(([name]) => name);
  }

  get paths(): string[] {
    return this.operands.map(({ text }) => text);
  }

  values(list: string): Value[] {
    const wanted = list.split(' ');
    return this.#given.flatMap(([name, value]) => (wanted.includes(name) ? [value] : []));
  }

  texts(list: string): string[] {
    return this.values(list).map(({ text }) => text);
  }

  has(list: string): boolean {
    return this.values(list).length > 0;
  }
}
