import { fromBinaryString, toBinaryString } from '../support/binary-string.js';

// A byte order mark stays in the text, so that a changed file keeps it.
const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });

export const fromBytes = (bytes: Uint8Array | ArrayBuffer): string => utf8.decode(bytes);

export const toBytes = (text: string): Uint8Array => new TextEncoder().encode(text);

/** Skips stray characters as Node's `Buffer` does, so that one of them cannot hide a file from us alone. */
export function fromBase64(base64: string): string {
  const runs = base64
    .replaceAll('-', '+')
    .replaceAll('_', '/')
    .replace(/[^a-z\d+/=]+/gi, '')
    .split(/=+/);
  const binary = runs.map((run) => atob(run.length % 4 === 1 ? run.slice(0, -1) : run)).join('');
  return fromBytes(fromBinaryString(binary));
}

export const toBase64 = (text: string): string => btoa(toBinaryString(toBytes(text)));

/** Unlike `decodeURIComponent`, accepts a bare `%`, as a `data:` URL does. */
export const fromPercents = (text: string): string =>
  new URLSearchParams(`text=${text.toWellFormed().replace(/(?:[+&]|[^ -~]){1,512}/gu, encodeURIComponent)}`).get(
    'text',
  )!;

export const toPercents = (text: string): string => encodeURIComponent(text.toWellFormed());
