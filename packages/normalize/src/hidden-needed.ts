import { lazyPattern } from './lazy-pattern.js';

/** Tests for a character of one of these scripts, by ISO 15924 code. Built on first use, to keep importing cheap. */
function writtenIn(scripts: string): (text: string) => boolean {
  let pattern: RegExp | undefined;
  return (text) => {
    if (!/[^\0-\u036F]/.test(text)) return false;
    pattern ??= new RegExp(`[${scripts.replace(/\w+ ?/g, (code) => `\\p{scx=${code.trim()}}`)}]`, 'u');
    return pattern.test(text);
  };
}

const usesJoiners = writtenIn(
  'Arab Syrc Nkoo Mand Adlm Rohg Thaa Hebr Mong Phag Tfng Tibt Deva Beng Guru Gujr Orya Taml Telu Knda Mlym Sinh ' +
    'Mymr Khmr Thai Laoo Lana Bali Java Sund Bugi Batk Cham Cakm Limb Lepc Mtei Newa Saur Sylo Tirh Gran Shrd Brah',
);
const hasNoSpaces = writtenIn('Thai Laoo Khmr Mymr Lana Tale Talu Tavt Tibt Java Bali');
const isRightToLeft = writtenIn('Hebr Arab Syrc Thaa Nkoo Mand Samr Adlm Rohg');
const hasVariants = writtenIn('Hani Mymr Phag Mani Egyp');
const isHebrew = writtenIn('Hebr');
const isArabic = writtenIn('Arab');
const isMongolian = writtenIn('Mong');
const isKhmer = writtenIn('Khmr');
const isDuployan = writtenIn('Dupl');

const PICTURE = lazyPattern(String.raw`[\p{Extended_Pictographic}\p{Emoji_Modifier}]`);
const SYMBOL = lazyPattern(String.raw`\p{Emoji}|(?![\0-\x7F])\p{S}`);
const IDEOGRAPH = lazyPattern(String.raw`\p{Ideographic}`);
const LETTER = lazyPattern(String.raw`[\p{L}\p{M}]`);
const MARK = lazyPattern(String.raw`\p{M}`);
const LEADING_JAMO = /[\u1100-\u115E\uA960-\uA97C]/;
const VOWEL_JAMO = /[\u1161-\u11A7\uD7B0-\uD7C6]/;

const BLACK_FLAG = '\u{1F3F4}';
// Any other tag sequence shows as a bare black flag, so it could carry text.
const FLAG_TAGS = ['gbeng', 'gbsct', 'gbwls'].map(
  (region) => `${region.replace(/./g, (letter) => String.fromCodePoint(0xe0000 + letter.charCodeAt(0)))}\u{E007F}`,
);
// Registered ideographic variants stop here; the selectors above it are the ones that encode letters.
const LAST_IDEOGRAPHIC_SELECTOR = 0xe011f;
// A direction mark may follow a number or a Latin name, some way from the nearest right-to-left letter.
const DIRECTION_REACH = 64;

/** A whole run of invisible characters, with the character on each side (empty at an edge). */
export type Gap = { text: string; start: number; end: number; before: string; after: string };

function selectsVariant(code: number, { before, after }: Gap): boolean {
  if (code === 0xfe0e || code === 0xfe0f) return SYMBOL().test(before);
  if (code >= 0xfe00 && code <= 0xfe02)
    return hasVariants(before) || (before > '\x7F' && /[\p{Sm}\p{P}]/u.test(before));
  if (code >= 0xe0100) return code <= LAST_IDEOGRAPHIC_SELECTOR && IDEOGRAPH().test(before);
  if (code >= 0x180b && code <= 0x180f) return code !== 0x180e && isMongolian(before);
  if (code === 0x034f) return isHebrew(before) || (isArabic(before) && MARK().test(after));
  if (code === 0x17b4 || code === 0x17b5) return isKhmer(before);
  if (code === 0x1160) return LEADING_JAMO.test(before);
  return code === 0x115f && VOWEL_JAMO.test(after);
}

function joinsOrDivides(code: number, { before, after }: Gap): boolean {
  if (code === 0x200d && PICTURE().test(before) && PICTURE().test(after)) return true;
  if (code === 0x200c || code === 0x200d) return usesJoiners(before) || usesJoiners(after);
  if (code === 0x200b) return hasNoSpaces(before) || hasNoSpaces(after);
  if (code === 0x180e) return isMongolian(before) && isMongolian(after);
  return code >= 0x1bca0 && code <= 0x1bca3 && isDuployan(before);
}

function setsDirection(code: number, { text, start, end, before, after }: Gap): boolean {
  if (code !== 0x200e && code !== 0x200f && code !== 0x061c) return false;
  if (isRightToLeft(before) || isRightToLeft(after)) return true;
  // Inside a left-to-right word a mark orders nothing.
  if (LETTER().test(before) && LETTER().test(after)) return false;
  const nearby = text.slice(Math.max(0, start - DIRECTION_REACH), start) + text.slice(end, end + DIRECTION_REACH);
  return isRightToLeft(nearby.replaceAll('\u061C', ''));
}

/** The offset at which the needed characters of a run end. Each job is done once, so repeats are never needed. */
export function endOfNeeded(gap: Gap): number {
  const { text, start, end, before } = gap;
  let offset = start;
  if (before === BLACK_FLAG) offset += FLAG_TAGS.find((tags) => text.startsWith(tags, start))?.length ?? 0;
  for (const isNeeded of [selectsVariant, joinsOrDivides, setsDirection]) {
    if (offset === end) break;
    const code = text.codePointAt(offset)!;
    if (isNeeded(code, gap)) offset += code > 0xffff ? 2 : 1;
  }
  return offset;
}
