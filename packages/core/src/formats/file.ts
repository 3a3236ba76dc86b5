import type { Place } from '../text/map-strings.js';
import { toBinaryString } from '../support/binary-string.js';
import { fromPercents, toBase64, toPercents } from './encodings.js';
import { data, opaque, quoted } from './rules.js';
import { isFilled, type Node, type Rebuild, type Rule, type Scope } from './shape.js';
import { isTextType, mayBeText, readTextFile } from './text-file.js';

const TEXT_EXTENSION = /(?:^|\.)(?:txt|md|csv|tsv|html?|jsonl?|xml|ya?ml|log)$/i;
const MEDIA_EXTENSION = /(?:^|\.)(?:png|jpe?g|gif|webp|wav|mp[34]|pdf)$/i;
const DATA_URL_HEAD = /^\s*data:[^,]*,/i;
const LINK = /^[a-z][a-z\d+.-]{0,15}:\/\/\S*$/i;
const NOT_BASE64 = /[^\w+/=\r\n-]/;

/** No encoding spends more than this on one character: three bytes, each written as `%XX`. */
const MOST_UNITS_PER_CHAR = 9;

function mediaTypeOf(file: Node): string | undefined {
  const declared = file.mediaType ?? file.mimeType ?? file.mime_type ?? file.media_type ?? file.contentType;
  if (isFilled(declared)) return declared;
  const name = file.filename ?? file.format;
  if (!isFilled(name)) return undefined;
  if (TEXT_EXTENSION.test(name)) return 'text/plain';
  return MEDIA_EXTENSION.test(name) ? 'image/*' : 'application/octet-stream';
}

/** For a file whose media type stands beside the object that holds its bytes. */
export function inFile(rule: Rule): Rule {
  return (value, place, scope, holder) => rule(value, place, { ...scope, mediaType: mediaTypeOf(holder) }, holder);
}

/** A file's bytes, plain or in base64, and how to write other bytes in the same form. */
type Content = { bytes: string | Uint8Array; mediaType: string | undefined; write: (bytes: Uint8Array) => unknown };

/** A slot for a file's text, if it holds any. Unless that changes, the file stays as `unchanged` gives it. */
function readFile({ bytes, mediaType, write }: Content, unchanged: Rebuild, place: Place, scope: Scope): Rebuild {
  if (!mayBeText(bytes, mediaType)) return unchanged;
  scope.walker.reserve(bytes.length / MOST_UNITS_PER_CHAR);
  const file = readTextFile(bytes, mediaType);
  if (!file) return unchanged;
  const rebuild = scope.walker.slot('data', file.text, place, { ...scope, speaker: 'tool' })!;
  return (changed) => {
    const cleaned = rebuild(changed) as string;
    return cleaned === file.text ? unchanged(changed) : write(file.toBytes(cleaned));
  };
}

function contentOfBytes(given: Uint8Array | ArrayBuffer, mediaType: string | undefined): Content {
  if (given instanceof ArrayBuffer) return { bytes: new Uint8Array(given), mediaType, write: ({ buffer }) => buffer };
  // Through its own class, so that a `Buffer` stays one.
  return { bytes: given, mediaType, write: (bytes) => (given.constructor as Uint8ArrayConstructor).from(bytes) };
}

function contentOfDataUrl(url: string | URL, head: string, declared: string | undefined): Content {
  const [body, ownType] = [String(url).slice(head.length), head.slice(head.indexOf(':') + 1)];
  const isBase64 = /;\s*base64\s*,$/i.test(head);
  // A `data:` URL that names no type holds plain text.
  const mediaType = isTextType(declared) || !ownType.includes('/') ? `text/plain;${ownType};${declared}` : ownType;
  const write = (bytes: Uint8Array): unknown => {
    const written = head + (isBase64 ? toBase64(bytes) : toPercents(bytes));
    return url instanceof URL ? new URL(written) : written;
  };
  if (!isBase64) return { bytes: fromPercents(body), mediaType, write };
  return { bytes: body.includes('%') ? toBinaryString(fromPercents(body)) : body, mediaType, write };
}

/** The bytes of a file, as they are, in base64 or in a `data:` URL, or a link to them. Only a text file is read. */
export const payload: Rule = (value, place, scope, holder) => {
  const mediaType = mediaTypeOf(holder) ?? scope.mediaType;
  const asGiven: Rebuild = () => value;
  if (value instanceof Uint8Array || value instanceof ArrayBuffer)
    return readFile(contentOfBytes(value, mediaType), asGiven, place, scope);
  if (typeof value !== 'string' && !(value instanceof URL)) return data(value, place, scope, holder);

  const written = String(value);
  const [head] = DATA_URL_HEAD.exec(written) ?? [];
  if (head) return readFile(contentOfDataUrl(value, head, mediaType), asGiven, place, scope);
  if (value instanceof URL || LINK.test(written)) return undefined;

  const isBase64 = !NOT_BASE64.test(written);
  const isToolsOwn = scope.speaker === 'tool' && mediaType === undefined;
  if (isToolsOwn) return data(value, place, scope, holder);
  if (!isBase64 && !isTextType(mediaType))
    return (scope.speaker === 'tool' ? data : opaque)(value, place, scope, holder);
  // One provider would send such a string as it stands, and another would decode it, so it is read both ways.
  const asWritten = isBase64 ? asGiven : quoted(data)(value, place, scope, holder)!;
  return readFile({ bytes: written, mediaType, write: toBase64 }, asWritten, place, scope);
};
