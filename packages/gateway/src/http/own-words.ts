/** The messages of our libraries name their options, where the gateway has flags and headers. */
const OWN_WORDS = [
  ['the option "pass"', '--pass'],
  ['has a "callerId"', 'is named in x-phpclaw-caller'],
  ['with the same "store"', 'on an instance with the same --redis'],
  [', or sign in the option "fetch"', ''],
  ["Stream isn't writeable and enableOfflineQueue options is false", 'Redis cannot be reached.'],
] as const;

export const inOwnWords = (message: string): string =>
  OWN_WORDS.reduce((text, [theirs, ours]) => text.replace(theirs, ours), message);
