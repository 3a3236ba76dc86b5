import type { Reading } from '../reading.js';
import { IDENTITY_LABELS } from './identity-labels.js';
import type { Label } from './label.js';
import { PAYMENT_LABELS } from './payment-labels.js';
import { entriesOf, isSpacedLetter } from './words.js';

/** A tree of the names, by UTF-16 unit. `stems` take any ending. */
type Node = { next: Map<number, Node>; names: Label[] | undefined; stems: Label[] | undefined };

/** All nodes have one shape, which keeps the walk fast. */
const newNode = (): Node => ({ next: new Map(), names: undefined, stems: undefined });

/** One name in a text, with all that it may announce. */
export type FoundLabel = { start: number; end: number; labels: readonly Label[] };

const SPACE = 0x20;
const SEPARATORS = new Set([..." _-./'\u2019\u00B0"].map((character) => character.charCodeAt(0)));
const HUMP = /[a-z][A-Z]/;
const LONGEST_ENDING = 10;

function nodeFor(root: Node, spelling: string): Node {
  let node = root;
  for (let offset = 0; offset < spelling.length; offset++) {
    const unit = spelling.charCodeAt(offset);
    if (!node.next.has(unit)) node.next.set(unit, newNode());
    node = node.next.get(unit)!;
  }
  return node;
}

function buildTree(): Node {
  const root = newNode();
  for (const label of [...IDENTITY_LABELS, ...PAYMENT_LABELS]) {
    for (const entry of entriesOf(label.names)) {
      const name = entry.replace('*', '');
      // Short names stay apart: "a c" is not "ac".
      for (const spelling of new Set([name, name.length > 4 ? name.replaceAll(' ', '') : name]))
        (nodeFor(root, spelling)[name === entry ? 'names' : 'stems'] ??= []).push(label);
    }
  }
  return root;
}

/** Whether no word goes on across this offset. A capital inside `customerDob` starts a word. */
function isWordEdge(reading: Reading, offset: number): boolean {
  const { text } = reading;
  if (!isSpacedLetter(text.charCodeAt(offset - 1)) || !isSpacedLetter(text.charCodeAt(offset))) return true;
  return reading.mayBeHump(offset) && HUMP.test(reading.written(offset - 1, offset + 1));
}

function longestAt(root: Node, reading: Reading, start: number): FoundLabel | undefined {
  const { text } = reading;
  let found: FoundLabel | undefined;
  let node = root.next.get(text.charCodeAt(start));
  for (let offset = start + 1; node;) {
    const { names, stems } = node;
    if (names && isWordEdge(reading, offset)) found = { start, end: offset, labels: [...names, ...(stems ?? [])] };
    else if (stems) {
      let end = offset;
      while (end - offset < LONGEST_ENDING && !isWordEdge(reading, end)) end++;
      if (isWordEdge(reading, end)) found = { start, end, labels: stems };
    }
    const unit = text.charCodeAt(offset++);
    const isSeparator = !isSpacedLetter(unit) && SEPARATORS.has(unit);
    if (isSeparator && text.charCodeAt(offset) === SPACE) offset++;
    node = node.next.get(isSeparator ? SPACE : unit);
  }
  return found && isWordEdge(reading, start) ? found : undefined;
}

let tree: Node | undefined;

/** The names in a text, in order. Where several start at one place, the longest counts. */
export function findLabels(reading: Reading): FoundLabel[] {
  tree ??= buildTree();
  const { text, hasHumps } = reading;
  const labels: FoundLabel[] = [];
  for (let start = 0, inWord = false; start < text.length; start++) {
    const unit = text.charCodeAt(start);
    const isLetter = isSpacedLetter(unit);
    const mayOpen = unit !== SPACE && (!inWord || !isLetter || (hasHumps && reading.mayBeHump(start)));
    const found = mayOpen ? longestAt(tree, reading, start) : undefined;
    if (found) labels.push(found);
    inWord = isLetter;
  }
  return labels;
}
