const RECORD_REACH = 200;
const OWNER_REACH = 400;
const BETWEEN_RECORDS = /[{}]|\n\r?\n/;
const KEY_BEFORE = /([\w\xC0-\u1FFF-]{1,48})["']? ?[:=] ?$/;
const LONGEST_KEY = 52;
const YAML_PARENT = /^[ -]*["']?([\w\xC0-\u1FFF-]{1,48})["']?:\s*$/;

/** The text between the braces or empty lines around an offset. */
export function recordAround(text: string, at: number): string {
  const before = text.slice(Math.max(0, at - RECORD_REACH), at).split(BETWEEN_RECORDS);
  return before.at(-1)! + text.slice(at, at + RECORD_REACH).split(BETWEEN_RECORDS, 1)[0]!;
}

/** An item of a list goes by the list's key. */
function keyOfOpenBracket(before: string): string | undefined {
  for (let [at, depth, opened] = [before.length - 1, 0, 0]; at >= 0 && opened < 2; at--) {
    const sign = before[at];
    if (sign === '}' || sign === ']') depth++;
    if ((sign !== '{' && sign !== '[') || --depth >= 0) continue;
    const key = KEY_BEFORE.exec(before.slice(Math.max(0, at - LONGEST_KEY), at))?.[1];
    if (key !== undefined) return key;
    depth = 0;
    opened++;
  }
  return undefined;
}

function keyOfOuterLine(before: string): string | undefined {
  const lines = before.split('\n');
  const indentOf = (line: string): number => line.search(/[^ -]|$/);
  const own = indentOf(lines.pop()!);
  return YAML_PARENT.exec(lines.findLast((line) => indentOf(line) < own) ?? '')?.[1];
}

/** The key that holds the record around an offset, in JSON, code or YAML. */
export function ownerAt(text: string, at: number): string | undefined {
  const before = text.slice(Math.max(0, at - OWNER_REACH), at);
  return keyOfOpenBracket(before) ?? keyOfOuterLine(before);
}
