const CHUNK = 8192;

// A byte order mark stays in the text, so that a changed file keeps it.
const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });

export const fromBytes = (bytes: Uint8Array | ArrayBuffer): string => utf8.decode(bytes);

export const toBytes = (text: string): Uint8Array => new TextEncoder().encode(text);

/** `atob` and `btoa` hold each byte in one character. */
function fromBinary(binary: string): string {
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
  return fromBytes(bytes);
}

function toBinary(text: string): string {
  const bytes = toBytes(text);
  let binary = '';
  for (let at = 0; at < bytes.length; at += CHUNK) binary += String.fromCharCode(...bytes.subarray(at, at + CHUNK));
  return binary;
}

/** Skips stray characters as Node's `Buffer` does, so that one of them cannot hide a file from us alone. */
export function fromBase64(base64: string): string {
  const runs = base64
    .replaceAll('-', '+')
    .replaceAll('_', '/')
    .replace(/[^a-z\d+/=]+/gi, '')
    .split(/=+/);
  return fromBinary(runs.map((run) => atob(run.length % 4 === 1 ? run.slice(0, -1) : run)).join(''));
}

export const toBase64 = (text: string): string => btoa(toBinary(text));

/** Unlike `decodeURIComponent`, accepts a bare `%`, as a `data:` URL does. */
export const fromPercents = (text: string): string =>
  new URLSearchParams(`text=${text.toWellFormed().replace(/(?:[+&]|[^ -~]){1,512}/gu, encodeURIComponent)}`).get(
    'text',
  )!;

export const toPercents = (text: string): string => encodeURIComponent(text.toWellFormed());
