import { charsetOf, decodeAs, encodeAs } from './charsets.js';
import { fromBase64, toBase64 } from './encodings.js';

const TEXT_TYPE = /^\s*(?:text\b|application\/(?:[\w.-]+\+|x-|x-nd)?(?:json|jsonl|xml|yaml|javascript|sql|csv)\b)/i;
const MEDIA_TYPE = /^\s*(?:image|audio|video|application\/pdf)\b/i;
// eslint-disable-next-line no-control-regex -- Text has no control characters but spaces and a terminal's escapes.
const BINARY = /^%PDF-|[\0-\x06\x0E-\x19\x1C-\x1F]/;
/** What arbitrary bytes give where text would have letters, when they are read as Windows-1252. */
const NOISE = /[\x80-\xBF\u0152-\u02DC\u2013-\u2122]/g;

/** Enough to tell most binary files, without decoding all of a large one. */
const SAMPLE_LENGTH = 4096;

/** The text of a file. The methods write another text in the file's own encoding. */
export type TextFile = {
  text: string;
  toBytes(text: string): Uint8Array<ArrayBuffer>;
  toBase64(text: string): string;
};

export const isTextType = (mediaType = ''): boolean => TEXT_TYPE.test(mediaType);

function decode(content: string | Uint8Array, mediaType: string): TextFile {
  const bytes = typeof content === 'string' ? fromBase64(content) : content;
  const charset = charsetOf(bytes, mediaType);
  const toBytes = (text: string): Uint8Array<ArrayBuffer> => encodeAs(charset, text, bytes);
  return { text: decodeAs(charset, bytes), toBytes, toBase64: (text) => toBase64(toBytes(text)) };
}

/** Whether a file is worth decoding. A type such as `application/octet-stream` says nothing, so its first bytes decide. */
export function mayBeText(content: string | Uint8Array, mediaType = ''): boolean {
  if (isTextType(mediaType)) return true;
  if (MEDIA_TYPE.test(mediaType)) return false;
  const { text } = decode(content.slice(0, SAMPLE_LENGTH), mediaType);
  return !BINARY.test(text) && (mediaType !== '' || (text.match(NOISE)?.length ?? 0) <= text.length / 4);
}

/**
 * Reads a file that is given as bytes or in base64. Gives `undefined` unless it holds text.
 * @example
 * const file = readTextFile(blob, mimeType);
 * const cleaned = file ? file.toBase64(clean(file.text)) : blob;
 */
export function readTextFile(content: string | Uint8Array, mediaType = ''): TextFile | undefined {
  if (!mayBeText(content, mediaType)) return undefined;
  const file = decode(content, mediaType);
  return isTextType(mediaType) || !BINARY.test(file.text) ? file : undefined;
}
