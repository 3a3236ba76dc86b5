// Pictures, and what an agent keeps for itself, are set aside while a result is judged.
import { isJson, type Json } from './agent.js';

const MEDIA = /^(?:image|audio|video)\b|^application\/pdf/;

function isUnshown(holder: Json, key: string, names: readonly string[]): boolean {
  const kind = holder.mimeType ?? holder.media_type ?? holder.type;
  const isMedia = (key === 'data' || key === 'base64') && typeof kind === 'string' && MEDIA.test(kind);
  return isMedia || names.includes(key) || (key === 'stdout' && holder.isImage === true);
}

/** A copy with `null` for each of those. `names` are further fields at the top. */
export function shownOf(value: unknown, names: readonly string[] = []): unknown {
  if (Array.isArray(value)) return value.map((item) => shownOf(item));
  if (!isJson(value)) return value;
  const fields = Object.entries(value).map(([key, field]) => [
    key,
    isUnshown(value, key, names) ? null : shownOf(field),
  ]);
  return Object.fromEntries(fields);
}

/** Puts them back into the cleaned copy. */
export function withUnshown(cleaned: unknown, original: unknown, names: readonly string[] = []): unknown {
  if (Array.isArray(cleaned) && Array.isArray(original))
    return cleaned.map((item, at) => withUnshown(item, original[at]));
  if (!isJson(cleaned) || !isJson(original)) return cleaned;
  const fields = Object.entries(cleaned).map(([key, field]) => [
    key,
    isUnshown(original, key, names) ? original[key] : withUnshown(field, original[key]),
  ]);
  return Object.fromEntries(fields);
}

/** For an agent that takes a replacement only as text. */
export function asText(value: unknown): string {
  if (typeof value === 'string') return value;
  if (Array.isArray(value)) return value.map(asText).join('\n');
  const isTextPart = isJson(value) && typeof value.text === 'string';
  return isTextPart ? (value.text as string) : JSON.stringify(value);
}
