import { fromBinaryString, toBinaryString } from '../support/binary-string.js';

/** Skips stray characters as Node's `Buffer` does, so that one of them cannot hide a file from us alone. */
export function fromBase64(base64: string): Uint8Array {
  const runs = base64
    .replaceAll('-', '+')
    .replaceAll('_', '/')
    .replace(/[^a-z\d+/=]+/gi, '')
    .split(/=+/);
  return fromBinaryString(runs.map((run) => atob(run.length % 4 === 1 ? run.slice(0, -1) : run)).join(''));
}

export const toBase64 = (bytes: Uint8Array): string => btoa(toBinaryString(bytes));

/** Unlike `decodeURIComponent`, accepts a bare `%` and any charset, as a `data:` URL does. */
export function fromPercents(text: string): Uint8Array {
  const written = toBinaryString(new TextEncoder().encode(text));
  return fromBinaryString(
    written.replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16))),
  );
}

const escapeByte = (byte: string): string => `%${byte.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`;

export const toPercents = (bytes: Uint8Array): string => toBinaryString(bytes).replace(/[^\w.!~*'()-]/g, escapeByte);
