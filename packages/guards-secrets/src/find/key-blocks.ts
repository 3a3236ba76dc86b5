import { Cue } from '@phpclaw/normalize';
import type { Reading } from '../reading.js';
import { wordShare } from '../values.js';

const armour = (word: string): string =>
  String.raw`-{4,5} ?${word}[ +][A-Z\d +]{0,20}PRIVATE[ +]KEY(?:[ +]BLOCK)? ?-{4,5}`;

const BEGIN = new RegExp(String.raw`${armour('BEGIN')}|Private-Lines: \d{1,3}`, 'y');
const ARMOUR = new Cue(['----', 'Private-']);
const PARTIAL_BEGIN = /-{4,5} ?(?:BEGIN [A-Z\d ]{0,40})?$|Private-Lines: $/;
/** What may come next in a block: its footer, a header line or key material. Anything else in PEM armour ends it. */
const NEXT = new RegExp(
  String.raw`(${armour('END')})|(-{5}(?:BEGIN|END))|((?:Proc-Type|DEK-Info|Version|Comment): [^\r\n"]{0,100})|[A-Za-z\d+/=]{16,}`,
  'g',
);
const FOOTER = new RegExp(armour('END'), 'y');
const FULL_LINE = /(?<![\w+/])[A-Za-z\d+/]{64,76}\r?\n$/;
const TAIL = /(?<![\w+/])[A-Za-z\d+/]{64,76}\r?\n(?:[A-Za-z\d+/=]{1,76}\r?\n)?$/;
const LONGEST_LINE = 80;
const REST_OF_LINE = /[A-Za-z\d+/=]*/y;

/** Room for a short last line and for what stands before each line: a number, a file name, a log's fields, quotes. */
const LONGEST_GAP = 320;
const UNDECIDED = LONGEST_GAP + 120;
const SHORTEST_AFTER_PREFIX = 32;

/** After a prefix only what looks random counts, since code that handles keys names their headers too. */
function isMaterial(run: string, gap: string): boolean {
  if (gap.trim() === '') return wordShare(run) < 0.8;
  return run.length >= SHORTEST_AFTER_PREFIX && /[A-Z]/.test(run) && /[g-zG-Z]/.test(run) && wordShare(run) < 0.65;
}

function nextPart(reading: Reading, from: number): { end: number; kind: 'footer' | 'header' | 'material' } | undefined {
  const ahead = reading.text.slice(from, from + UNDECIDED);
  for (const { 0: part, 1: footer, 2: other, 3: header, index } of ahead.matchAll(NEXT)) {
    if (index > LONGEST_GAP || other) break;
    const end = from + index + part.length;
    if (footer || header) return { end, kind: footer ? 'footer' : 'header' };
    if (isMaterial(part, ahead.slice(0, index)))
      return { end: end + reading.at(REST_OF_LINE, end)![0].length, kind: 'material' };
  }
  return undefined;
}

/** The end of a key, as `tail` prints it: full lines of key material, perhaps a short one, and the footer. */
function findTails(reading: Reading, blockEnds: ReadonlySet<number>): void {
  for (const { 0: footer, index } of ARMOUR.in(reading.text).all(FOOTER)) {
    const end = index + footer.length;
    if (blockEnds.has(end)) continue;
    let start = index - (TAIL.exec(reading.before(index, 2 * LONGEST_LINE))?.[0].length ?? 0);
    if (start === index) continue;
    for (let line; (line = FULL_LINE.exec(reading.before(start, LONGEST_LINE)));) start -= line[0].length;
    reading.report('private_key', start, end);
    reading.hold(start, end);
  }
}

/** Private key blocks. One without a footer ends with its last line of key material. */
export function findKeyBlocks(reading: Reading): void {
  const { text } = reading;
  const hits = ARMOUR.in(text);
  if (hits.starts.length === 0) return;
  const blockEnds = new Set<number>();
  for (let header, end = 0; (header = hits.next(BEGIN, end));) {
    end = header.index + header[0].length;
    let [hasBody, isClosed] = [false, false];
    for (let part; !isClosed && (part = nextPart(reading, end)); end = part.end) {
      hasBody ||= part.kind === 'material';
      isClosed = part.kind === 'footer';
    }
    blockEnds.add(end);
    if (hasBody) reading.report('private_key', header.index, end);
    reading.hold(header.index, isClosed || text.length - end >= UNDECIDED ? end : undefined);
  }
  findTails(reading, blockEnds);
  const partial = PARTIAL_BEGIN.exec(text.slice(-64));
  if (partial) reading.hold(text.length - partial[0].length);
}
