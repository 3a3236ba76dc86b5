import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';

// Without vowels a tag spells no word, and with a digit in second place it looks like no name in code.
const LETTERS = 'bcdfghjkmnpqrstvwxyz';
const DIGITS = '0123456789';
const ALPHABETS = [LETTERS, DIGITS, ...Array<string>(6).fill(LETTERS + DIGITS)];

/** The shape of a tag, such as `k3f9x2tb`. Two of 100 values share one in about 30 million exchanges. */
export const TAG = String.raw`[${LETTERS}]\d[${LETTERS}\d]{6}`;

/** Gives the same tag for the same parts, which nobody can work out without the secret. */
export type Tagger = (...parts: unknown[]) => string;

type Hmac = ReturnType<typeof hmac.create>;

// A table may hold thousands of values, and new buffers for each would cost more than the hash.
const encoder = new TextEncoder();
const [scratch, digest] = [new Uint8Array(1024), new Uint8Array(32)];
let working: Hmac | undefined;

function toBytes(text: string): Uint8Array {
  const { read, written } = encoder.encodeInto(text, scratch);
  return read === text.length ? scratch.subarray(0, written) : encoder.encode(text);
}

export function createTagger(secret: () => string, owner: readonly unknown[]): Tagger {
  let keyed: Hmac | undefined;
  return (...parts) => {
    keyed ??= hmac.create(sha256, toBytes(`phpclaw placeholder ${JSON.stringify([secret(), owner])}`));
    working = keyed._cloneInto(working);
    working.update(toBytes(JSON.stringify(parts))).digestInto(digest);
    // Two bytes for each character, so that all are about as likely.
    const signAt = (signs: string, at: number): number =>
      signs.charCodeAt((digest[2 * at]! * 256 + digest[2 * at + 1]!) % signs.length);
    return String.fromCharCode(...ALPHABETS.map(signAt));
  };
}
