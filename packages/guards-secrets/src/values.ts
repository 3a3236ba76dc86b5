const FILLER = /x{6}|X{6}|\*{3}|\.{3}|0{12}|EXAMPLE|REDACTED|(?:^|[-_])(?:your|YOUR)[-_]|placeholder|changeme/;
const REFERENCE = /^(?:[<[{(]|\$[{(]|\$[A-Za-z_]+\d*$|\$[A-Z_\d]+$|%\w+%$|%[s(]|#\{)/;
const CODE_OR_PATH =
  /^(?:[A-Za-z_$][\w$]{0,24}(?:\??\.|->|::)[A-Za-z_]{2}|[A-Za-z_][\w.]*[([]|[.~]{0,2}\/[a-z.]+\/|\w+:\/\/)/;
const WORDS =
  /^(?:[a-z]+\d{0,3}[-_]){1,12}[a-z]*\d{0,4}$|^(?:[A-Z]+\d{0,3}_){1,12}[A-Z]*\d{0,4}$|^[a-z]{2,20}\d{0,3}(?:[A-Z][a-z]{2,20}\d{0,3}){1,8}$/;

export const isPlaceholder = (value: string): boolean => FILLER.test(value) || REFERENCE.test(value);

/** Whether a value reads as generated or chosen to be secret, and not as words, a number or code. */
export function looksSecret(value: string, minLength: number): boolean {
  const sample = value.slice(0, 256);
  if (value.length < minLength || isPlaceholder(sample) || CODE_OR_PATH.test(sample) || WORDS.test(sample))
    return false;
  if (!/[A-Za-z]/.test(sample) || new Set(sample).size < 6) return false;
  if (/\d/.test(sample) || /[A-Za-z][!@#$%^&*+]/.test(sample)) return true;
  // Without digits, only a case that flips more often than in camelCase tells.
  return sample.length >= 16 && (sample.match(/[A-Z]{2}|[A-Z][a-z](?![a-z])/g)?.length ?? 0) >= sample.length / 8;
}
