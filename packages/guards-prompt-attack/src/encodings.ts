import { CharacterClass, Cue, passages, type EncodedText } from '@phpclaw/normalize';
import type { Span } from './text/surroundings.js';

const utf8 = new TextDecoder();

// eslint-disable-next-line no-control-regex -- control characters mark binary data
const BINARY = /[\0-\x08\x0E-\x1A\uFFFD]/;
const HAS_WORDS = /[ \u0E00-\u0EFF\u2E80-\uD7AF]/;

/** A hidden passage counts only if words come out, and is read as a paragraph of its own. */
const asPassage = (text: string): string | undefined => (HAS_WORDS.test(text) ? `\n\n${text}\n\n` : undefined);

function fromBytes(digits: string[] | null, radix: number): string | undefined {
  const text = utf8.decode(Uint8Array.from(digits ?? [], (byte) => parseInt(byte, radix)));
  return BINARY.test(text.slice(2, -2)) ? undefined : asPassage(text);
}

/** Disguises that only an attacker has a use for. Base64, unbroken hex and escapes are read by the normaliser. */
const ENCODINGS: { pattern: string; decode: (run: string) => string | undefined }[] = [
  { pattern: String.raw`(?:[01]{8} ?){8,512}`, decode: (run) => fromBytes(run.match(/[01]{8}/g), 2) },
  {
    pattern: String.raw`(?:0x[\da-fA-F]{2}[ ,:]{0,2}|(?:[\da-fA-F]{2}){1,4}[ ,:]{1,2}){5,2048}(?:(?:[\da-fA-F]{2}){1,4}\b)?`,
    decode: (run) => fromBytes(run.replaceAll('0x', '').match(/[\da-f]{2}/gi), 16),
  },
  // An invisible character is read as nothing first, and here as a space.
  { pattern: String.raw`[\u00AD\u200B-\u200F\u2060\u3164\uFEFF]{1,16}(?=[a-zA-Z])`, decode: () => ' ' },
];

const ANY = new RegExp(ENCODINGS.map(({ pattern }) => `(${pattern})`).join('|'), 'g');
const SPACED_BYTES = /\d[\da-fA-F](?:[ ,:]{1,2}(?:0x)?|0x)\d[\da-fA-F][ ,:]{0,2}(?:0x)?\d|[01]{8}/;
const BYTE_STARTS = new Cue(
  [...'0abcdef'].flatMap((digit) => [...' ,:', '0x'].map((joint) => `0${digit}${joint}`)).concat('00000000'),
);
const INVISIBLE = /[\u00AD\u200B-\u200F\u2060\u3164\uFEFF]/;
const INVISIBLES = new CharacterClass(INVISIBLE);

const mayBeEncoded = (text: string): boolean => SPACED_BYTES.test(text) || INVISIBLE.test(text);

/** The encoded runs of a text that decode to writing, by their start. */
export function decodedRuns(text: string, texts: readonly EncodedText[]): EncodedText[] {
  const runs: EncodedText[] = [];
  const add = (start: number, end: number, decoded: string | undefined): void => {
    if (decoded) runs.push({ start, end, text: decoded });
  };
  for (const { start, end, text: decoded } of texts) add(start, end, asPassage(decoded));
  for (const { start, end } of BYTE_STARTS.mayBeIn(text) || INVISIBLES.mayBeIn(text) ? passages(text) : []) {
    const passage = text.slice(start, end);
    if (!mayBeEncoded(passage)) continue;
    for (const found of passage.matchAll(ANY)) {
      const { decode } = ENCODINGS[found.indexOf(found[0], 1) - 1]!;
      add(start + found.index, start + found.index + found[0].length, decode(found[0]));
    }
  }
  return texts.length > 0 ? runs.sort((a, b) => a.start - b.start) : runs;
}

/**
 * Puts spaces in the place of data, which a scorer would take for a strange sentence. What `kept` covers stays.
 * Both lists are ordered by their start.
 */
export function blank(text: string, opaque: readonly Span[], kept: readonly Span[] = []): string {
  let blanked = '';
  let next = 0;
  let keptUpTo = 0;
  function blankBetween(start: number, end: number): void {
    const from = Math.max(start, keptUpTo, blanked.length);
    if (from < end) blanked += text.slice(blanked.length, from) + ' '.repeat(end - from);
  }
  for (const { start, end } of opaque) {
    for (; next < kept.length && kept[next]!.start < end; next++) {
      blankBetween(start, kept[next]!.start);
      keptUpTo = Math.max(keptUpTo, kept[next]!.end);
    }
    blankBetween(start, end);
  }
  return blanked + text.slice(blanked.length);
}
