import type { Span } from '../folded-text.js';
import { Shared } from '../share.js';
import { decode } from './decode.js';
import { utf8 } from './escapes.js';
import { Layer, type Escapes } from './layer.js';

/** A text without its wrapping, and the way back to the original. */
export type UnwrappedText = { text: string; span(start: number, end: number): Span };

type Wrapping = Escapes & { isIn(text: string): boolean };

/** UTF-16 that was read as UTF-8 has a NUL beside each Latin letter. */
const UTF_16: Wrapping = {
  isIn: (text) => text.includes('\0') && /(?:[^\0]\0){4}/.test(text),
  pattern: /\0/g,
  read: () => '',
};

/** The header, an encoded attribute, a character of several bytes, or a line that was cut where mail is. */
const SHOWS_QUOTED_PRINTABLE =
  /quoted-printable|=3D["']|=[C-E][\dA-F]=[89AB][\dA-F]|=\r?\n(?<= [^\n]{0,74}\n)(?<=[^\n]{72}\n)/i;

const QUOTED_PRINTABLE: Wrapping = {
  isIn: (text) => text.includes('=') && SHOWS_QUOTED_PRINTABLE.test(text),
  pattern: new RegExp(`${utf8('=')}|=[89A-F][\\dA-F]`, 'g'),
  // A lone byte beyond ASCII is Latin-1.
  read: (escape) =>
    escape.length === 3
      ? String.fromCharCode(parseInt(escape.slice(1), 16))
      : decodeURIComponent(escape.replaceAll('=', '%')),
};

/** These go first, since one may stand between the bytes of a character. */
const SOFT_BREAKS: Escapes = { pattern: /=\r?\n/g, read: () => '' };

const AFTER_HYPHEN = String.raw`(?<=\d{2}-\r?\n) {0,8}(?:> ?){0,4}(?=\d{2})`;
const BEFORE_QUOTED = String.raw`(?<=\d[ -]\d{2,6} ?\r?\n)(?:> ?){1,4}(?=\d{2})`;
const BREAK_IN_NUMBER = new RegExp(String.raw`\r?\n(?:${AFTER_HYPHEN}|${BEFORE_QUOTED})`);

/** A line that ends inside a number, after a hyphen or before the next line's quote mark. */
const WRAPPED_NUMBERS: Escapes[] = [
  { pattern: new RegExp(String.raw`\r?\n${AFTER_HYPHEN}`, 'g'), read: () => '' },
  { pattern: new RegExp(String.raw` ?\r?\n${BEFORE_QUOTED}`, 'g'), read: () => ' ' },
];

/**
 * Reads a text through quoted-printable, misread UTF-16 and line breaks inside numbers, or gives `undefined` if it shows none.
 * The signs of these are not certain, so search this beside the text as given.
 * @example unwrap('call 415-555-\n0142')?.text // 'call 415-555-0142'
 */
export function unwrap(original: string): UnwrappedText | undefined {
  return unwrapped.of(original);
}

const unwrapped = new Shared(undoWrappings);

function undoWrappings(original: string): UnwrappedText | undefined {
  const view = decode(original);
  const layers: Layer[] = [];
  let { text } = view;
  function undo(escapes: Escapes): void {
    const layer = new Layer(text, undefined, escapes);
    if (layer.text.length < text.length) layers.push(layer);
    text = layer.text;
  }

  if (UTF_16.isIn(text)) undo(UTF_16);
  if (QUOTED_PRINTABLE.isIn(text)) [SOFT_BREAKS, QUOTED_PRINTABLE].forEach(undo);
  if (text.includes('\n') && BREAK_IN_NUMBER.test(text)) WRAPPED_NUMBERS.forEach(undo);
  if (layers.length === 0) return undefined;

  function span(start: number, end: number): Span {
    const decoded = layers.reduceRight((inner, layer) => layer.toSource(inner), { start, end });
    return view.span(decoded.start, decoded.end);
  }
  return { text, span };
}

/** What a value that was found in an unwrapped text stands for. Alone, it may be too short to show its wrapping. */
export function unwrapValue(value: string): string {
  const isQuotedPrintable = /=\r?\n|=[C-F][\dA-F]=[89AB]/.test(value);
  const kinds = [UTF_16, ...(isQuotedPrintable ? [SOFT_BREAKS, QUOTED_PRINTABLE] : []), ...WRAPPED_NUMBERS];
  return kinds.reduce((text, escapes) => new Layer(text, undefined, escapes).text, value);
}

/** Replaces each match of a global pattern, and keeps the way back. Gives `undefined` if nothing changed. */
export function rewrite(original: string, pattern: RegExp, read: (match: string) => string): UnwrappedText | undefined {
  const layer = new Layer(original, undefined, { pattern, read });
  return layer.text === original
    ? undefined
    : { text: layer.text, span: (start, end) => layer.toSource({ start, end }) };
}
