const BRAND = Symbol.for('phpclaw.ExactNumber');

/** A JSON number that a double would round or spell otherwise. */
class ExactNumber {
  readonly [BRAND] = true;

  constructor(readonly digits: string) {}

  toJSON(): number {
    return Number(this.digits);
  }
}

export const isExactNumber = (value: unknown): value is ExactNumber =>
  typeof value === 'object' && value !== null && BRAND in value;

/** The same JSON value with ordinary numbers, for whoever compares them. */
export function withPlainNumbers(value: unknown): unknown {
  if (isExactNumber(value)) return value.toJSON();
  if (Array.isArray(value)) return value.map(withPlainNumbers);
  if (typeof value !== 'object' || value === null || Object.getPrototypeOf(value) !== Object.prototype) return value;
  return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, withPlainNumbers(child)]));
}

// Stands before the digits while they pass through JSON as a string. No text can know it.
let mark: string | undefined;
const numberMark = (): string => (mark ??= crypto.randomUUID());

/** Where the string that opens at `start` ends, in valid JSON. */
export function endOfString(json: string, start: number): number {
  for (let at = json.indexOf('"', start + 1); ; at = json.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (json[at - backslashes - 1] === '\\') backslashes++;
    if (backslashes % 2 === 0) return at + 1;
  }
}

function markNumbers(json: string): string {
  const token = /"|-?\d[\d.e+-]*/gi;
  let marked = '';
  let copied = 0;
  for (let found = token.exec(json); found; found = token.exec(json)) {
    const [text] = found;
    if (text === '"') token.lastIndex = endOfString(json, found.index);
    else if (String(Number(text)) !== text) {
      marked += `${json.slice(copied, found.index)}"${numberMark()}${text}"`;
      copied = token.lastIndex;
    }
  }
  return marked + json.slice(copied);
}

function parse(json: string): unknown {
  const plain: unknown = JSON.parse(json);
  const marked = markNumbers(json);
  if (marked.length === json.length) return plain;
  const root = { value: JSON.parse(marked) as unknown };
  // A loop, since a reviver would overflow the stack on deep nesting.
  const waiting: Record<string, unknown>[] = [root];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    for (const [key, child] of Object.entries(node)) {
      if (typeof child === 'object' && child !== null) waiting.push(child as Record<string, unknown>);
      else if (typeof child === 'string' && child.startsWith(numberMark()))
        node[key] = new ExactNumber(child.slice(numberMark().length));
    }
  }
  return root.value;
}

function stringify(value: unknown): string {
  let hasMarks = false;
  const json = JSON.stringify(value, function (this: Record<string, unknown>, key, item: unknown) {
    const original = this[key];
    if (!isExactNumber(original)) return item;
    hasMarks = true;
    return numberMark() + original.digits;
  });
  return hasMarks ? json.replace(new RegExp(`"${numberMark()}([^"]+)"`, 'g'), '$1') : json;
}

/**
 * JSON that keeps every number as it was written. A number that a double would change is read as an opaque object,
 * which guards pass over.
 * @example exactJson.stringify(exactJson.parse('{"id":9007199254740993}')) // '{"id":9007199254740993}'
 */
export const exactJson = { parse, stringify };
