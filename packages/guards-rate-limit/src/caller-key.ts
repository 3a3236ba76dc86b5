const LONGEST_KEY = 128;

/** A long id is replaced by a 64-bit FNV-style digest, so that its length cannot defeat the bound on memory. */
export function callerKey(id: string): string {
  if (id.length <= LONGEST_KEY) return id;
  let [low, high] = [0x811c9dc5, 0x9e3779b9];
  for (let index = 0; index < id.length; index++) {
    low = Math.imul(low ^ id.charCodeAt(index), 0x01000193);
    high = Math.imul(high ^ low, 0x85ebca6b) ^ (high >>> 15);
  }
  return `\0${id.length}:${low}:${high}`;
}
