const utf8 = (text: string): Uint8Array<ArrayBuffer> => new TextEncoder().encode(text);

const hex = (bytes: ArrayBuffer): string =>
  Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, '0')).join('');

const hmacKey = (secret: string): ReturnType<typeof crypto.subtle.importKey> =>
  crypto.subtle.importKey('raw', utf8(secret), { name: 'HMAC', hash: 'SHA-256' }, false, ['sign', 'verify']);

export const sha256 = async (text: string): Promise<string> => hex(await crypto.subtle.digest('SHA-256', utf8(text)));

export const sign = async (secret: string, text: string): Promise<string> =>
  hex(await crypto.subtle.sign('HMAC', await hmacKey(secret), utf8(text)));

/** Checks a lower-case hex HMAC-SHA256. Web Crypto compares in constant time. */
export async function verify(secret: string, text: string, signature: unknown): Promise<boolean> {
  if (typeof signature !== 'string' || !/^[\da-f]{64}$/.test(signature)) return false;
  const bytes = Uint8Array.from(signature.match(/../g)!, (pair) => parseInt(pair, 16));
  return crypto.subtle.verify('HMAC', await hmacKey(secret), bytes, utf8(text));
}
