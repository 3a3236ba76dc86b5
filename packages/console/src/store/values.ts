// Turns what a client posted into what both databases can store.
import { hashOf } from './secrets.js';

const MAX_LABEL_CHARS = 200;
const HASH_CHARS = 16;
const MAX_TEXT_CHARS = 8192;
const MAX_AMOUNT = 1e9;

export type Json = Record<string, unknown>;

export const isJson = (value: unknown): value is Json =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

// PostgreSQL stores neither NUL nor half a surrogate pair. Both replacements keep offsets as they are.
const storable = (text: string): string => text.replaceAll('\0', '\uFFFD').toWellFormed();

export function textOf(value: unknown, maxChars: number = MAX_LABEL_CHARS): string | null {
  const text = typeof value === 'number' ? String(value) : value;
  return typeof text === 'string' && text !== '' ? storable(text.slice(0, maxChars)) : null;
}

/** An id. A long one ends in a hash, so that two stay two. */
export const labelOf = (value: unknown): string | null =>
  typeof value === 'string' && value.length > MAX_LABEL_CHARS
    ? `${textOf(value, MAX_LABEL_CHARS - HASH_CHARS - 1)}…${hashOf(value).slice(0, HASH_CHARS)}`
    : textOf(value);

/** A message or a reason, unless the application hid it. */
export const wordsOf = (value: unknown): string | null => (value === '[hidden]' ? null : textOf(value, MAX_TEXT_CHARS));

export const amountOf = (value: unknown): number =>
  typeof value === 'number' && value > 0 ? Math.round(Math.min(value, MAX_AMOUNT)) : 0;
