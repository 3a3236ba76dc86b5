import { isRecord } from './json-rpc.js';

/** Whether cleaning or restoring left a value as it was. */
export function isSame(given: unknown, cleaned: unknown): boolean {
  if (Object.is(given, cleaned)) return true;
  if (Array.isArray(given) && Array.isArray(cleaned)) return given.every((item, at) => isSame(item, cleaned[at]));
  if (!isRecord(given) || !isRecord(cleaned)) return false;
  return Object.keys(given).every((key) => Object.hasOwn(cleaned, key) && isSame(given[key], cleaned[key]));
}
