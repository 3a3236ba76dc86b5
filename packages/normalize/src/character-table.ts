import { lazyPattern } from './lazy-pattern.js';
import { LOOK_ALIKES } from './look-alikes.js';

/** Stands by itself. */
export const BASE = 0;
export const SPACE = 1;
export const INVISIBLE = 2;
/** A mark that words can be read without. */
export const ACCENT = 3;
/** A mark that its script spells with, such as an Indic vowel sign. */
export const MARK = 4;
/** A Hangul vowel or final, or a kana voicing mark: may form one character with the one before it. */
export const COMPOSING = 5;

/** How a code point folds. An empty `text` means that it stays as it is, if its kind is kept at all. */
export type Folding = { readonly kind: number; readonly text: string };

/** The most code points that one code point folds to. A longer decomposition is a word, not a disguised letter. */
const MAX_EXPANSION = 4;

export const INVISIBLE_CHARACTER = lazyPattern(
  String.raw`(?!\p{White_Space})[\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800]`,
);
const ACCENTS = lazyPattern(
  String.raw`(?![\u3099-\u309a])(?=\p{M})[\p{sc=Inherited}\p{sc=Cyrillic}\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}]`,
  'gu',
);
const COMPOSES = /^[\u3099-\u309a\u1161-\u1175\u11a8-\u11c2]$/;
const HANGUL_OR_KANA = /[\u1100-\u11ff\u3040-\u30ff]/;

// Index 0 stands for "not yet worked out". Most code points stay as they are, and share the entry of their kind.
const foldings: Folding[] = [BASE, BASE, SPACE, INVISIBLE, ACCENT, MARK, COMPOSING].map((kind) => ({ kind, text: '' }));
let indexes: Uint16Array | undefined;
let lookAlikes: Map<string, string> | undefined;

/** A short cut for the commonest case: the one unit that a base character folds to, or 0. Filled by `foldingOf`. */
export const SINGLE_UNITS = new Uint16Array(0x10000);

export function foldingOf(codePoint: number): Folding {
  indexes ??= new Uint16Array(0x110000);
  return foldings[indexes[codePoint] || (indexes[codePoint] = addFolding(String.fromCodePoint(codePoint)))] as Folding;
}

function addFolding(character: string): number {
  if (/\p{White_Space}/u.test(character)) return SPACE + 1;
  if (INVISIBLE_CHARACTER().test(character)) return INVISIBLE + 1;
  const text = foldCharacter(character);
  if (text === '') return ACCENT + 1;
  const kind = COMPOSES.test(text) ? COMPOSING : /^\p{M}+$/u.test(text) ? MARK : BASE;
  if (kind === BASE && character.length === 1 && text.length === 1 && text !== '\ufffd') {
    SINGLE_UNITS[character.charCodeAt(0)] = text.charCodeAt(0);
  }
  return text === character ? kind + 1 : foldings.push({ kind, text }) - 1;
}

function foldCharacter(character: string): string {
  // Two lone surrogates must not become a pair when what stood between them is dropped.
  if (/\p{Cs}/u.test(character)) return '\ufffd';
  const lookAlike = lookAlikeOf(character);
  if (lookAlike) return lookAlike;
  const compatible = character.normalize('NFKD');
  // Spacing accents decompose to a space and a mark, but do not read as a space.
  const parts = compatible.includes(' ') ? character.normalize('NFD') : compatible;
  const text = Array.from(parts.replace(ACCENTS(), ''), foldLetter).join('');
  if (Array.from(text).length > MAX_EXPANSION) return character;
  return HANGUL_OR_KANA.test(text) ? text.normalize('NFC') : text;
}

function foldLetter(letter: string): string {
  const small = letter.toLowerCase();
  return lookAlikeOf(letter) ?? lookAlikeOf(small) ?? small;
}

function lookAlikeOf(character: string): string | undefined {
  lookAlikes ??= new Map(
    Object.entries(LOOK_ALIKES).flatMap(([letters, codes]) =>
      codes.split(' ').map((code) => [String.fromCodePoint(parseInt(code, 16)), letters] as const),
    ),
  );
  return lookAlikes.get(character);
}
