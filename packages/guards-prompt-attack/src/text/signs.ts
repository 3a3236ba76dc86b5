const codeOf = (sign: string): number => sign.charCodeAt(0);

export const BLANK = codeOf(' ');
export const QUOTE = codeOf('"');
export const APOSTROPHE = codeOf("'");
export const BACKSLASH = codeOf('\\');
export const COMMA = codeOf(',');
export const COLON = codeOf(':');
export const SEMICOLON = codeOf(';');
export const FULL_STOP = codeOf('.');
export const OPENS_TAG = codeOf('<');
export const CLOSES_TAG = codeOf('>');

/** A test for any of some ASCII signs. */
function anyOf(signs: string): (code: number) => boolean {
  const isListed = new Uint8Array(128);
  for (const sign of signs) isListed[codeOf(sign)] = 1;
  return (code) => code < 128 && isListed[code] === 1;
}

export const isStop = anyOf('.!?');
export const endsClause = anyOf(',;:(-');
/** Which of these closes a clause depends on what follows it, so they all read as a full stop. */
export const isCloser = anyOf('.!?,;(-');
/** Between two letters, these read as a space. */
export const joinsWords = anyOf('-.+*/|~');

const [AT, DOLLAR] = [codeOf('@'), codeOf('$')];

/** The letter that a sign stands for in leetspeak, or 0. */
export const letterFor = (sign: number): number => (sign === AT ? codeOf('a') : sign === DOLLAR ? codeOf('s') : 0);
