const BEGIN = /-----BEGIN [A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----/g;
const GAP = String.raw`(?:\s|\\{1,4}[nr]){0,40}`;
const BASE64 = String.raw`[A-Za-z\d+/=]`;
const END = new RegExp(
  String.raw`(?:${GAP}${BASE64}{1,15}(?!${BASE64})){0,2}${GAP}-----END [A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----`,
  'y',
);
const LINE = new RegExp(
  String.raw`${GAP}(?:(?:Proc-Type|DEK-Info|Version|Comment): [^\r\n\\"]{0,100}|${BASE64}{16}${BASE64}*)|(?:\\/${BASE64}*)`,
  'y',
);
/** More than the gaps, short lines and footer that may still follow a block's last full line. */
const UNDECIDED = 700;

export interface KeyBlock {
  start: number;
  end: number;
  hasBody: boolean;
  /** More text could still extend it. */
  open: boolean;
}

function advance(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from;
  return pattern.test(text) ? pattern.lastIndex : 0;
}

/** Private key blocks. One without a footer ends with its last line of key material. */
export function keyBlocks(text: string): KeyBlock[] {
  const blocks: KeyBlock[] = [];
  if (!text.includes('-----BEGIN ')) return blocks;
  BEGIN.lastIndex = 0;
  for (let header; (header = BEGIN.exec(text));) {
    const body = BEGIN.lastIndex;
    let end = body;
    for (let next; (next = advance(LINE, text, end));) end = next;
    const footer = advance(END, text, end);
    const open = !footer && text.length - end < UNDECIDED;
    blocks.push({ start: header.index, end: footer || end, hasBody: end > body, open });
    BEGIN.lastIndex = footer || end;
  }
  return blocks;
}
