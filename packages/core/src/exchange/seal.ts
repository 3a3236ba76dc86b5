import { fromBinaryString, toBinaryString } from '../support/binary-string.js';
import type { Secrets } from '../support/secrets.js';

type Bytes = Uint8Array<ArrayBuffer>;

const FORMAT_VERSION = 2;
const SEALED = /^pcx(\d{1,4})\.([\w-]+)$/;
const SALT_BYTES = 32;

/** A saved exchange that cannot be resumed. The message says why. */
export class ResumeException extends Error {
  override name = 'ResumeException';
  readonly code = 'unresumable_exchange';
}

const encode = (text: string): Bytes => new TextEncoder().encode(text);

const toBase64Url = (bytes: Uint8Array): string =>
  btoa(toBinaryString(bytes)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');

const fromBase64Url = (text: string): Bytes => fromBinaryString(atob(text.replaceAll('-', '+').replaceAll('_', '/')));

/** Each salt gives a key that is used once, so the nonce can be constant. */
async function crypt(
  direction: 'encrypt' | 'decrypt',
  version: number,
  secret: string,
  salt: Bytes,
  data: Bytes,
): Promise<Bytes> {
  const { subtle } = crypto;
  const material = await subtle.importKey('raw', encode(secret), 'HKDF', false, ['deriveKey']);
  const derivation = { name: 'HKDF', hash: 'SHA-256', salt, info: encode(`phpclaw exchange ${version}`) };
  const key = await subtle.deriveKey(derivation, material, { name: 'AES-GCM', length: 256 }, false, [direction]);
  return new Uint8Array(await subtle[direction]({ name: 'AES-GCM', iv: new Uint8Array(12) }, key, data));
}

/** Encrypts and authenticates a value under the current secret, as `pcx2.` and then base64url. */
export async function seal(value: unknown, [secret]: Secrets): Promise<string> {
  const salt = crypto.getRandomValues(new Uint8Array(SALT_BYTES));
  const encrypted = await crypt('encrypt', FORMAT_VERSION, secret, salt, encode(JSON.stringify(value)));
  const bytes = new Uint8Array(SALT_BYTES + encrypted.length);
  bytes.set(salt);
  bytes.set(encrypted, SALT_BYTES);
  return `pcx${FORMAT_VERSION}.${toBase64Url(bytes)}`;
}

async function decrypt(version: number, body: string, secret: string): Promise<unknown> {
  const bytes = fromBase64Url(body);
  // The last character has bits to spare, and an edit to those must not pass either.
  if (!body.endsWith(toBase64Url(bytes.subarray(bytes.length - (bytes.length % 3)))))
    throw new RangeError('The encoding is not canonical.');
  const plain = await crypt('decrypt', version, secret, bytes.slice(0, SALT_BYTES), bytes.slice(SALT_BYTES));
  return JSON.parse(new TextDecoder().decode(plain));
}

export async function unseal(sealed: string, secrets: Secrets): Promise<{ version: number; value: unknown }> {
  const [, digits, body] = (typeof sealed === 'string' && SEALED.exec(sealed.trim())) || [];
  if (!body) throw new ResumeException('This is not a saved exchange. Pass the string that save() gave.');
  const version = Number(digits);
  if (version > FORMAT_VERSION) {
    throw new ResumeException(
      `The saved exchange has format version ${version}, and this release reads up to ${FORMAT_VERSION}. Upgrade @phpclaw/core.`,
    );
  }
  try {
    return { version, value: await Promise.any(secrets.map((secret) => decrypt(version, body, secret))) };
  } catch (cause) {
    throw new ResumeException('The saved exchange was sealed with another secret, or has been changed.', { cause });
  }
}
