import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';

// Without vowels a tag spells no word, and with a digit in second place it looks like no name in code.
const LETTERS = 'bcdfghjkmnpqrstvwxyz';
const DIGITS = '0123456789';
const ALPHABETS = [LETTERS, DIGITS, ...Array<string>(6).fill(LETTERS + DIGITS)];

/** The shape of a tag, such as `k3f9x2tb`. Two of 100 values share one in about 30 million exchanges. */
export const TAG = String.raw`[${LETTERS}]\d[${LETTERS}\d]{6}`;

/** Gives the same tag for the same parts, which nobody can work out without the secret. */
export type Tagger = (...parts: unknown[]) => string;

export function createTagger(secret: () => string, owner: readonly unknown[]): Tagger {
  let keyed: ReturnType<typeof hmac.create> | undefined;
  return (...parts) => {
    keyed ??= hmac.create(sha256, utf8ToBytes(`phpclaw placeholder ${JSON.stringify([secret(), owner])}`));
    const digest = keyed
      .clone()
      .update(utf8ToBytes(JSON.stringify(parts)))
      .digest();
    // Two bytes for each character, so that all are about as likely.
    return ALPHABETS.map((signs, at) => signs[(digest[2 * at]! * 256 + digest[2 * at + 1]!) % signs.length]).join('');
  };
}
