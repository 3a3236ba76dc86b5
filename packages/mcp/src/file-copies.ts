import { readTextFile } from '@phpclaw/core';
import { isRecord } from './json-rpc.js';

const MEDIA_TYPE = /^(?:(?:image|audio|video)(?:$|\/)|application\/pdf)/i;
const LABELS = ['type', 'mime', 'mimeType', 'mime_type', 'mediaType', 'media_type', 'contentType', 'content_type'];
const BYTES = /data|blob|bytes|base64|b64|content|image|audio|screenshot/i;
const DATA_URL = /^data:([^,;]+)[^,]{0,100};base64,/i;
const NOT_BASE64 = /[^\w+/=\r\n-]/;
const STAND_IN = /\[file \d{1,9}\]/g;
const BASE64_OR_STAND_IN = new RegExp(String.raw`[\w+/-]{60}[\w+/-]*={0,2}|${STAND_IN.source}`, 'g');
/** Anything shorter costs nothing to read, and may be a key. */
const SHORTEST = 64;
/** Strings that stand deeper are read as text. */
const DEEPEST = 32;

type Visit = (text: string, key: string, holder: object) => string;

/** Maps the strings of a JSON value. What holds no changed string stays the same object. */
function mapStrings<Value>(value: Value, visit: Visit, depth: number = 0): Value {
  if (typeof value !== 'object' || value === null || depth > DEEPEST) return value;
  let isChanged = false;
  const entries = Object.entries(value).map(([key, child]: [string, unknown]) => {
    const mapped = typeof child === 'string' ? visit(child, key, value) : mapStrings(child, visit, depth + 1);
    isChanged ||= mapped !== child;
    return [key, mapped] as const;
  });
  if (!isChanged) return value;
  return (Array.isArray(value) ? entries.map(([, child]) => child) : Object.fromEntries(entries)) as Value;
}

/** The media types and kinds that an object gives itself. */
const labelsOf = (holder: Record<string, unknown>): string[] =>
  LABELS.map((key) => holder[key]).filter((label) => typeof label === 'string');

/**
 * Servers repeat a file in `structuredContent`, in any shape, and again in a text block that holds its JSON. While the
 * guards run, a short stand-in takes the place of each copy.
 */
export class FileCopies {
  /** By the base64 of each file, what to put back. */
  readonly #files = new Map<string, string>();
  /** By its stand-in, what was set aside. */
  readonly #taken = new Map<string, string>();

  /** Notes a text file that is read where it first stands, and later what it was cleaned to. */
  noteText(base64: string, cleaned: string = base64): void {
    if (base64.length >= SHORTEST) this.#files.set(base64, cleaned);
  }

  /** A label is only the server's word, so the bytes must bear it out. */
  noteBinary(base64: string): void {
    if (base64.length < SHORTEST || this.#files.has(base64) || NOT_BASE64.test(base64)) return;
    if (!readTextFile(base64, 'application/octet-stream')) this.#files.set(base64, base64);
  }

  /** Notes what is labelled as an image, a sound, a film or a PDF, by a `data:` URL or by a field beside it. */
  noteLabelled(value: unknown): void {
    mapStrings(value, (text, key, holder) => {
      if (text.length < SHORTEST) return text;
      const [head, mediaType = ''] = DATA_URL.exec(text) ?? [''];
      const labels = head ? [mediaType] : isRecord(holder) && BYTES.test(key) ? labelsOf(holder) : [];
      if (labels.some((label) => MEDIA_TYPE.test(label))) this.noteBinary(text.slice(head.length));
      return text;
    });
  }

  setAside<Value>(value: Value): Value {
    if (this.#files.size === 0) return value;
    const take = (text: string): string => {
      const standIn = `[file ${this.#taken.size}]`;
      this.#taken.set(standIn, text);
      return standIn;
    };
    // What only looks like a stand-in is taken too, so that it comes back as it was.
    const takeIfKnown = (found: string): string => (this.#files.has(found) || found[0] === '[' ? take(found) : found);
    return mapStrings(value, (text) =>
      this.#files.has(text) ? take(text) : text.replace(BASE64_OR_STAND_IN, takeIfKnown),
    );
  }

  putBack<Value>(value: Value): Value {
    if (this.#taken.size === 0) return value;
    const restore = (standIn: string): string => {
      const taken = this.#taken.get(standIn) ?? standIn;
      return this.#files.get(taken) ?? taken;
    };
    return mapStrings(value, (text) => text.replace(STAND_IN, restore));
  }
}
