const KEY_KINDS =
  'api|access|secret|private|account|auth|app|client|master|signing|encryption|subscription|license|admin|service|role|shared|deploy|consumer';
const STEM = String.raw`pass(?:word|wd|phrase)|[_.-]pass|requirepass|storepass|pwd|[_.-]pw|secret|token|credentials?|authorization|auth|(?:${KEY_KINDS})[_-]?key(?:_base|-data)?|_key|_pat|[_.-]psk|_salt|_pepper|sess(?:ion)?id|connect\.sid|[?&](?:key|sig|(?:x-amz-|x-goog-)?signature)`;
const VARIANT = String.raw`[_-]?\d\d?|[_-](?:prod(?:uction)?|dev|staging|test|live|value|confirmation|b(?:ase)?64)`;

/** Every name holds one of these. */
export const ROOTS = 'pass|pw|secret|token|credential|auth|key|sess|sid|sig|_pat|psk|_salt|_pepper';

/** The end of a name that says that its value is secret, in any case. */
export const NAME = `(?:${STEM})(?:${VARIANT})?`;

/** Handles, such as a page's token, and keys that are published. */
const NOT_SECRET =
  /(?:page|next|prev(?:ious)?|continuation|pagination|cursor|sync|delta|skip|resume|request[_-]?client|client[_-]?request|cancel(?:lation)?|public(?:[_-]?key)?|publishable|idempotency|existing)[_-]?$/i;
const NOT_SECRET_KEY =
  /(?:PUB|ANON|SITE|CACHE|(?<!AZURE_|BLOB_)STORAGE|PRIMARY|FOREIGN|SORT|PARTITION|ROUTING|OBJECT|S3|PROJECT|GPG|HOST|KMS|DEDUPE?|INSTRUMENTATION)$/;

export const SHORTEST_PASSWORD = 8;

/** How long a value must be to count under this name, or `undefined` if none does. `before` leads up to the name. */
export function shortestUnder(name: string, before: string): number | undefined {
  if (NOT_SECRET.test(before)) return undefined;
  // Of all the things that are called a key, only an environment variable is usually a secret.
  if (/^_key/i.test(name)) return name.startsWith('_KEY') && !NOT_SECRET_KEY.test(before) ? 20 : undefined;
  if (/^_(?:pat|salt|pepper)/i.test(name)) return /^_[A-Z]/.test(name) ? 16 : undefined;
  return /pass|pw|psk/i.test(name) ? SHORTEST_PASSWORD : 16;
}
