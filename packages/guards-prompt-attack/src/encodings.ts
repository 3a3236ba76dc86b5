import { passages } from '@phpclaw/normalize';
import type { Span } from './judge.js';

export type Decoded = Span & { text: string };

const utf8 = new TextDecoder();

const fromBytes = (digits: string[] | null, radix: number): string =>
  utf8.decode(Uint8Array.from(digits ?? [], (byte) => parseInt(byte, radix)));

function fromBase64(run: string): string {
  const plain = run.replace(/[\s=]/g, '').replaceAll('-', '+').replaceAll('_', '/');
  const binary = atob(plain.length % 4 === 1 ? plain.slice(0, -1) : plain);
  return utf8.decode(Uint8Array.from(binary, (character) => character.charCodeAt(0)));
}

const fromHex = (run: string): string => fromBytes(run.replace(/0x/gi, '').match(/[\da-f]{2}/gi), 16);
const fromEntity = (run: string): string =>
  String.fromCodePoint(Math.min(Number(run.replace(/[&;]/g, '').replace('#', '0')), 0x10ffff));

/** `whole` encodings hide a passage, and count only if words come out. The others stand for single characters. */
const ENCODINGS: { pattern: string; decode: (run: string) => string; whole?: boolean }[] = [
  { pattern: String.raw`(?:[01]{8} ?){8,512}`, decode: (run) => fromBytes(run.match(/[01]{8}/g), 2), whole: true },
  { pattern: String.raw`(?:(?:0x)?[\da-fA-F]{2}[ ,:]{0,2}){12,2048}(?![\w+/])`, decode: fromHex, whole: true },
  {
    pattern: String.raw`[\w+/-]{20,4096}(?:(?<=[\w+/]{60})\r?\n[\w+/]{4,76}){0,64}={0,2}`,
    decode: fromBase64,
    whole: true,
  },
  { pattern: String.raw`(?:(?:%|\\x)[\da-fA-F]{2}){1,2048}`, decode: fromHex },
  { pattern: String.raw`&#(?:\d{2,7}|[xX][\da-fA-F]{2,6});`, decode: fromEntity },
  { pattern: String.raw`\\u003[cCeE]`, decode: (run) => fromHex(run.slice(-2)) },
  // An invisible character is read as nothing first, and here as a space.
  { pattern: String.raw`[\u00AD\u200B-\u200F\u2060\u3164\uFEFF]{1,16}(?=[a-zA-Z])`, decode: () => ' ' },
];

const ANY = new RegExp(ENCODINGS.map(({ pattern }) => `(${pattern})`).join('|'), 'g');
const SHORTEST_RUN = 20;
const SPACED_BYTES = /\d[\da-fA-F][ ,:]{1,2}(?:0x)?\d[\da-fA-F][ ,:]{1,2}(?:0x)?\d|[01]{8}/;
const INVISIBLE = /[\u200B-\u200F\u2060\u3164\uFEFF]/;
const IN_RUN = Uint8Array.from({ length: 0x80 }, (_, unit) => Number(/[\w+/-]/.test(String.fromCharCode(unit))));

/** Strides over prose, reading backwards to the nearest space. */
function hasLongRun(text: string): boolean {
  for (let end = SHORTEST_RUN, start; end <= text.length; end = start + SHORTEST_RUN) {
    for (
      start = end;
      end - start < SHORTEST_RUN && text.charCodeAt(start - 1) < 0x80 && IN_RUN[text.charCodeAt(start - 1)];
    )
      start--;
    if (end - start === SHORTEST_RUN) return true;
  }
  return false;
}

const mayBeEncoded = (text: string): boolean =>
  hasLongRun(text) ||
  (text.includes('%') && /%[\da-f]{2}/i.test(text)) ||
  (text.includes('\\') && /\\(?:x|u003)/.test(text)) ||
  text.includes('&#') ||
  SPACED_BYTES.test(text) ||
  text.includes('\u00AD') ||
  INVISIBLE.test(text);

// eslint-disable-next-line no-control-regex -- control characters mark binary data
const BINARY = /[\0-\x08\x0E-\x1F\uFFFD]/;
const isWriting = (text: string): boolean => !BINARY.test(text.slice(2, -2)) && /[ \u2E80-\uD7AF]/.test(text);

function decodeRun(found: RegExpExecArray): string | undefined {
  const { decode, whole } = ENCODINGS[found.indexOf(found[0], 1) - 1]!;
  if (!whole) return decode(found[0]);
  // A sample spares decoding the whole of an image or a key.
  if (found[0].length > 256 && !isWriting(decode(found[0].slice(0, 144)))) return undefined;
  const decoded = decode(found[0]);
  return isWriting(decoded) ? `\n\n${decoded}\n\n` : undefined;
}

/** The encoded runs of a text that decode to writing, in order. */
export function decodedRuns(text: string): Decoded[] {
  const runs: Decoded[] = [];
  for (const { start, end } of passages(text)) {
    const passage = text.slice(start, end);
    if (!mayBeEncoded(passage)) continue;
    for (const found of passage.matchAll(ANY)) {
      const decoded = decodeRun(found);
      if (decoded) runs.push({ start: start + found.index, end: start + found.index + found[0].length, text: decoded });
    }
  }
  return runs;
}
