/** The names of U+00A0 to U+00FF, in order. */
const LATIN_1 =
  'nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn sup2 sup3 acute ' +
  'micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave Aacute Acirc Atilde Auml Aring ' +
  'AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml ' +
  'times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil ' +
  'egrave eacute ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide oslash ' +
  'ugrave uacute ucirc uuml yacute thorn yuml';

/** ASCII signs, spaces, invisible characters and common punctuation. */
// prettier-ignore
const OTHERS = {
  Tab: 0x9, NewLine: 0xa, excl: 0x21, quot: 0x22, QUOT: 0x22, num: 0x23, dollar: 0x24, percnt: 0x25, amp: 0x26,
  AMP: 0x26, apos: 0x27, lpar: 0x28, rpar: 0x29, ast: 0x2a, plus: 0x2b, comma: 0x2c, period: 0x2e, sol: 0x2f,
  colon: 0x3a, semi: 0x3b, lt: 0x3c, LT: 0x3c, equals: 0x3d, gt: 0x3e, GT: 0x3e, quest: 0x3f, commat: 0x40,
  lsqb: 0x5b, lbrack: 0x5b, bsol: 0x5c, rsqb: 0x5d, rbrack: 0x5d, Hat: 0x5e, lowbar: 0x5f, grave: 0x60, lcub: 0x7b,
  lbrace: 0x7b, verbar: 0x7c, vert: 0x7c, rcub: 0x7d, rbrace: 0x7d, ensp: 0x2002, emsp: 0x2003, thinsp: 0x2009,
  ZeroWidthSpace: 0x200b, zwnj: 0x200c, zwj: 0x200d, lrm: 0x200e, rlm: 0x200f, hyphen: 0x2010, dash: 0x2010,
  ndash: 0x2013, mdash: 0x2014, lsquo: 0x2018, rsquo: 0x2019, ldquo: 0x201c, rdquo: 0x201d, bull: 0x2022,
  hellip: 0x2026, NoBreak: 0x2060, euro: 0x20ac, trade: 0x2122, minus: 0x2212,
};

let codePoints: Map<string, number> | undefined;

/** The code point of a named HTML entity. */
export function entityNamed(name: string): number | undefined {
  codePoints ??= new Map([
    ...LATIN_1.split(' ').map((latin, index) => [latin, 0xa0 + index] as const),
    ...Object.entries(OTHERS),
  ]);
  return codePoints.get(name);
}
