const FILLER =
  /x{6}|X{6}|\*{3}|\.{3}|\u2022{3}|\u2026|0{12}|EXAMPLE|REDACTED|(?:^|[-_])(?:your|YOUR)[-_]|^[Yy]our[A-Z]|placeholder|changeme/;
const REFERENCE =
  /^(?:<[\w .:|/-]*>?|\[[\w .:|-]*\]?|\{[\w .:|[\]'"-]*\}?|\([\w .-]*\)?|\$(?:[A-Za-z_]+\d*|[A-Z_\d]+|env:\w+)|%\w+%|%[sv]|@\w+@)$|^(?:\$[{(]|#\{|\{[{%]|<%|%\(|<[A-Z_]+\d*>|process\.env[.[]|\/\^\[|arn:|vault:|ENC[[(])|[$#]\{[\w.:-]+\}|\{\{ ?[\w.]+ ?\}\}/;
const PATH =
  /^(?:[.~]{0,2}\/[a-z.]+\/|\.{1,2}\/|\/(?:Users|Volumes)\/|[A-Za-z]:[\\/]|\w+:\/\/)|\.(?:[cm]?[jt]s|json|pem|txt|ya?ml)$|\/aws4_request$/;
const VERSION = /^(?:[a-z]+:)?(?:[\w@/-]+@)?[\^~<>=v]{0,2}\d+\.[\dx*]+(?:$|[.\s-])/;
const MEMBER = /^[$_]?[A-Za-z][a-z]{2}[\w$]{0,40}(?:(?:\??\.|->|::)[A-Za-z_$][\w$]{1,30})+$/;
const WORD_IN_NAME = /^(?:[a-z]+\d{0,4}|[A-Z][a-z]+\d{0,3}|\d{0,4}|[a-z]\d\d?[a-z]|[a-z]{3,}\d{1,3}[a-z]{3,})$/;
const CONSTANT = /^(?:[A-Z]+\d{0,3}_){1,12}[A-Z]*\d{0,4}$/;
const CAMEL_CASE = /^[_$]{0,2}[a-z]{2,20}\d{0,5}(?:[A-Z][a-z]{2,20}\d{0,3}){1,8}$/;
const TYPE_NAME = /^[A-Z]{1,5}[a-z]{0,12}\d{0,5}(?:[A-Z][a-z]{2,20}\d{0,3}){0,6}[A-Z][a-z]{2,20}(?:$|\[\]|[<|?])/;
/** Tells a short type, such as Argon2Hash, from a password, such as Welcome2Lamps. */
const TYPE_ENDING =
  /(?:Hash(?:er)?|Key|Type|Str(?:ing)?|Array|Buffer|Bytes|Like|Options|Config|Params|Data|Field|Input|Password|Schema|Value)$|[[<|?]/;
const CODE_SIGN = /[()[\]{}<>|,;?]|&&|^[!&*@/.+-]|\.[A-Za-z_]|=[^=]|::|->/;
const TWO_WORDS = /^[\w$]*[A-Z][a-z]{3}\w*[A-Z][a-z]{2,}(?:\$\d+)?$/;
/** A call on a short name or a constant, an operator, or a regular expression. */
const EXPRESSION = /^[\w$]{1,3}\.[\w$]+[(,;)]|^[A-Z_]{4,}\d*[.([]|\(\)|=>|&&|\|\||^\/.+[\]})$*+]\/[a-z]{0,3}$/;
const MINIFIED_NAME = /(?:^|[(,;={[])[a-z](?=[(),;=}.\]])/g;
const PUBLISHABLE = /^(?:pk[_.]|sb_publishable_|phc_|pub[a-f\d]{32}$|0x[\da-fA-F]{40}$|ssh-(?:rsa|ed25519) )/;
const UNSPACED_WRITING = /[\u0E00-\u0EFF\u2E80-\uD7AF]{2}/;
const SAMPLE = 256;

export const isPlaceholder = (value: string): boolean => FILLER.test(value) || REFERENCE.test(value);

/** Made to be handed out: a publishable key, an address on a blockchain, or a JWT for anonymous callers. */
export function isPublic(value: string): boolean {
  const claims = /^eyJ[\w-]+\.((?:[\w-]{4})+)/.exec(value.slice(0, 4 * SAMPLE))?.[1];
  return claims
    ? atob(claims.replaceAll('-', '+').replaceAll('_', '/')).includes('"role":"anon"')
    : PUBLISHABLE.test(value);
}

/** The share of the letters and digits that stand in something like a word. Random text has about a fifth. */
export function wordShare(value: string): number {
  const words = value.match(/[A-Z]?[a-z]{3,}/g)?.filter((word) => /[aeiouy]/i.test(word)) ?? [];
  return words.join('').length / (value.replace(/[^A-Za-z\d]/g, '').length || 1);
}

function isName(value: string): boolean {
  if (CONSTANT.test(value) || CAMEL_CASE.test(value) || MEMBER.test(value)) return true;
  const words = value.split(/[-_.:/]/);
  // A capital and a number, as in Winter_2026, are how people choose a password.
  const isChosen = words.length === 2 && /^[A-Z].*\d$/.test(value);
  return words.length > 1 && !isChosen && words.every((word) => WORD_IN_NAME.test(word) || CAMEL_CASE.test(word));
}

/** Nearly every value with a space in it is a label or a message. One that is not has few words, and digits among its letters. */
function isSpacedSecret(value: string): boolean {
  const parts = value.split(/\s+/);
  const isMixed = (part: string): boolean =>
    part.length >= 4 && /\d/.test(part) && /[a-z]/i.test(part) && !isCode(part);
  return parts.length <= 6 && wordShare(value) < 0.5 && parts.some(isMixed);
}

/** Several words that do not speak of a password, as a stand-in would. */
export const isPassphrase = (value: string): boolean =>
  /^\S+(?: \S+){2,9}$/.test(value) &&
  !isPlaceholder(value) &&
  !/pass(?:word|phrase)|\b(?:your|enter|here)\b|^[+.,;]|\$\w/i.test(value);

/** Such words with nothing between them. One word, such as postgres, is a default that the file repeats elsewhere. */
export const isJoinedPassphrase = (value: string): boolean =>
  /^[a-z]{14,64}$/.test(value) && !isPlaceholder(value) && !/pass|pwd|secret|your|here|change|example/.test(value);

/** Whether a value reads as generated or chosen to be secret, and not as words, a number, a version or a reference. */
export function looksSecret(value: string, minLength: number): boolean {
  if (value.length < minLength) return false;
  // Only a password has spaces or letters beyond ASCII all through it.
  if (minLength >= 16 && !/[!-~]{16}/.test(value)) return false;
  const sample = value.slice(0, SAMPLE);
  if (isPlaceholder(sample) || PATH.test(sample) || VERSION.test(sample) || isPublic(value)) return false;
  if (UNSPACED_WRITING.test(sample)) return false;
  if (/\s/.test(sample)) return isSpacedSecret(sample);
  if (isName(sample) || !/[A-Za-z]/.test(sample) || new Set(sample).size < 6) return false;
  if (/\d/.test(sample) || /[A-Za-z][!@#$%^&*+]/.test(sample)) return true;
  // Without digits, only a case that flips more often than in camelCase tells.
  const flips = sample.match(/[A-Z]{2}|[A-Z][a-z](?![a-z])/g)?.length ?? 0;
  return sample.length >= 12 && /[a-z]/.test(sample) && flips >= sample.length / 8 && wordShare(sample) < 0.5;
}

/** Whether a value without quotes is a type or an expression. A password with signs in it has few words and mixed case. */
export function isCode(value: string): boolean {
  const sample = value.slice(0, SAMPLE);
  const isTypeOrVariable =
    TYPE_NAME.test(sample) || (TWO_WORDS.test(sample) && wordShare(sample) > (/^[a-z]{3}/.test(sample) ? 0.45 : 0.6));
  if (isTypeOrVariable && (sample.length >= 16 || TYPE_ENDING.test(sample))) return true;
  if (!CODE_SIGN.test(sample)) return false;
  const isMixed = /[a-z]/.test(sample) && /[A-Z]/.test(sample) && /[\d#%@^~]/.test(sample);
  return (
    !isMixed || wordShare(sample) >= 0.45 || EXPRESSION.test(sample) || (sample.match(MINIFIED_NAME)?.length ?? 0) > 1
  );
}

/** What documentation and tests write in place of a password. */
const STAND_IN = /pass|pwd|secret|test|example|sample|dummy|foo|^abc[\w-]*$|^0?1234|^(.)\1+$/i;
/** A scheme, a length or a deadline, which is what a sentence usually says of a password. */
const DESCRIPTION =
  /^(?:base|sha|md|aes|rsa|utf|argon|pbkdf|scram|oauth|ed|[her]s|x|pkcs|u?int|iso|rfc)[-_]?\d+[a-z]{0,2}(?:$|[-_/])|^\d+(?:[-+]\d*)*-?\p{Ll}+(?:-\p{Ll}+)*$/iu;
const MOST_CHOSEN = 64;

/** Whether a word could be a password that a person chose. Words and names pass too, so its place must rule out code. */
export function looksChosen(value: string): boolean {
  if (value.length < 6 || value.length > MOST_CHOSEN || /\s/.test(value) || UNSPACED_WRITING.test(value)) return false;
  if ([STAND_IN, DESCRIPTION, PATH, VERSION, CONSTANT].some((pattern) => pattern.test(value))) return false;
  if (isPlaceholder(value) || /[()[\]{}<>]|@[\w-]+\.[a-z]{2}/.test(value)) return false;
  return /^\d+$/.test(value) || (/\p{L}/u.test(value) && /\d|\p{L}[!@#$%^&*]+\p{L}/u.test(value));
}

const WORD_OF_MESSAGE =
  /\b(?:the|and|for|not|must|should|can|cannot|was|has|with|from|that|this|been|too|invalid|required|missing|wrong|some|secret|token|key)\b/;

/** Four or more unrelated words in small letters. A label or a message has capitals, short words or grammar. */
export const isWordList = (value: string): boolean =>
  /^[a-z]{3,12}(?: [a-z]{3,12}){3,9}$/.test(value) && isPassphrase(value) && !WORD_OF_MESSAGE.test(value);
