import type { Place } from '../text/map-strings.js';
import { fromBase64, fromBytes, fromPercents, toBase64, toBytes, toPercents } from './encodings.js';
import { data, quoted } from './rules.js';
import { isFilled, type Node, type Rebuild, type Rule, type Scope } from './shape.js';

const TEXT_TYPE = /^\s*(?:text\b|application\/(?:[\w.-]+\+|x-|x-nd)?(?:json|jsonl|xml|yaml|javascript|sql|csv)\b)/i;
const TEXT_EXTENSION = /(?:^|\.)(?:txt|md|csv|tsv|html?|jsonl?|xml|ya?ml|log)$/i;
const DATA_URL_HEAD = /^\s*data:([^,]*),/i;
const LINK = /^[a-z][a-z\d+.-]{0,15}:\/\/\S*$/i;
const NOT_BASE64 = /[^\w+/=\r\n-]/;

/** No encoding spends more than this on one character: three bytes, each written as `%XX`. */
const MOST_UNITS_PER_CHAR = 9;

function mediaTypeOf(file: Node): string | undefined {
  const declared = file.mediaType ?? file.mimeType ?? file.mime_type ?? file.media_type ?? file.contentType;
  if (isFilled(declared)) return declared;
  const name = file.filename ?? file.format;
  if (!isFilled(name)) return undefined;
  return TEXT_EXTENSION.test(name) ? 'text/plain' : 'application/octet-stream';
}

/** For a file whose media type stands beside the object that holds its bytes. */
export function inFile(rule: Rule): Rule {
  return (value, place, scope, holder) => rule(value, place, { ...scope, mediaType: mediaTypeOf(holder) }, holder);
}

/** A slot for a file's text. Unless that changes, the file stays as `unchanged` gives it. */
function textSlot(
  text: string,
  encode: (text: string) => unknown,
  unchanged: Rebuild,
  place: Place,
  scope: Scope,
): Rebuild {
  const rebuild = scope.walker.slot('data', text, place, { ...scope, speaker: 'tool' })!;
  return (changed) => {
    const cleaned = rebuild(changed) as string;
    return cleaned === text ? unchanged(changed) : encode(cleaned);
  };
}

function readBytes(bytes: Uint8Array | ArrayBuffer, place: Place, scope: Scope): Rebuild {
  scope.walker.reserve(bytes.byteLength / MOST_UNITS_PER_CHAR);
  const encode = (text: string): unknown => {
    if (bytes instanceof ArrayBuffer) return toBytes(text).buffer;
    // Through its own class, so that a `Buffer` stays one.
    return (bytes.constructor as Uint8ArrayConstructor).from(toBytes(text));
  };
  return textSlot(fromBytes(bytes), encode, () => bytes, place, scope);
}

function readDataUrl(url: string | URL, head: string, place: Place, scope: Scope): Rebuild {
  const body = String(url).slice(head.length);
  scope.walker.reserve(body.length / MOST_UNITS_PER_CHAR);
  const isBase64 = /;\s*base64\s*,$/i.test(head);
  const unescaped = body.includes('%') ? fromPercents(body) : body;
  const encode = (text: string): unknown => {
    const written = head + (isBase64 ? toBase64(text) : toPercents(text));
    return url instanceof URL ? new URL(written) : written;
  };
  return textSlot(isBase64 ? fromBase64(unescaped) : unescaped, encode, () => url, place, scope);
}

/** The bytes of a file, as they are, in base64 or in a `data:` URL, or a link to them. Only a text file is read. */
export const payload: Rule = (value, place, scope, holder) => {
  const mediaType = mediaTypeOf(holder) ?? scope.mediaType;
  const isText = mediaType !== undefined && TEXT_TYPE.test(mediaType);
  if (value instanceof Uint8Array || value instanceof ArrayBuffer)
    return isText ? readBytes(value, place, scope) : undefined;
  if (typeof value !== 'string' && !(value instanceof URL)) return data(value, place, scope, holder);
  const written = String(value);
  const [head, ownType = ''] = DATA_URL_HEAD.exec(written) ?? [];
  // A `data:` URL that names no type holds plain text.
  if (head && (isText || TEXT_TYPE.test(ownType) || !ownType.includes('/')))
    return readDataUrl(value, head, place, scope);
  if (head || value instanceof URL || LINK.test(written)) return undefined;
  if (!isText) {
    const isToolsOwn = scope.speaker === 'tool' && (mediaType === undefined || NOT_BASE64.test(written));
    return isToolsOwn ? data(value, place, scope, holder) : undefined;
  }
  scope.walker.reserve(written.length / MOST_UNITS_PER_CHAR);
  // One provider would send such a string as it stands, and another would decode it, so it is read both ways.
  const asWritten = NOT_BASE64.test(written) ? quoted(data)(value, place, scope, holder) : undefined;
  return textSlot(fromBase64(written), toBase64, asWritten ?? (() => value), place, scope);
};
