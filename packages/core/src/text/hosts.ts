import type { MaskedValue, Masks } from './masks.js';
import { placeholdersIn } from './placeholders.js';

const LOOPBACK = /^(?:localhost|127(?:\.\d{1,3}){3}|\[::1\])$/;
// The domain of an e-mail address is not named as a host.
const HOST = /(?<![\w.@-])(?:[\p{L}\d-]{1,63}\.){1,8}[\p{L}\d-]{1,63}(?![\w-])/gu;

export const withoutWww = (host: string): string => host.toLowerCase().replace(/^www\./, '');

export const hostsIn = (text: string): string[] => (text.match(HOST) ?? []).map(withoutWww);

export function namesHost(texts: readonly string[], host: string): boolean {
  const name = withoutWww(host).replace(/\W/g, '\\$&');
  const standingAlone = new RegExp(String.raw`(?<![\w.@-])(?:www\.)?${name}(?![\w-]|\.\w)`, 'i');
  return texts.some((text) => standingAlone.test(text));
}

/** `part` is as `Surroundings` gives it. Of a value that was saved in format 1, no part is known. */
export const wasReadInUrl = (masks: Masks, { placeholder }: MaskedValue, host: string, part: string): boolean =>
  [part, '*'].some((known) => masks.notes('in url').has(`${placeholder} ${host} ${known}`));

/** Whether a value may go into a URL, which would give it to whoever runs that host. */
export function mayGoToHost(masks: Masks, held: MaskedValue, host: string): boolean {
  if (masks.notes('in url').has(`${held.placeholder} ${host}`)) return true;
  // The host may itself be masked.
  const realHost = masks.get(placeholdersIn(`<${host}>`)[0]?.name ?? '')?.value ?? host;
  return LOOPBACK.test(realHost) || masks.notes('hosts').has(withoutWww(realHost)) || !!masks.isNamed?.(realHost);
}
