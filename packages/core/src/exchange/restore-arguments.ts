import type { JudgedCall } from '../contract/tool-call.js';
import type { Inspection } from '../engine/inspection.js';
import { GuardException } from '../findings/guard-exception.js';
import { mapStrings, type Place } from '../text/map-strings.js';
import type { Held } from '../text/masks.js';
import { Restorer } from '../text/restorer.js';

export type MayFill = (held: Held, host: string | undefined) => boolean;

/** `isWithheld` says that a placeholder was left in a URL. */
type Restored = { args: unknown; restored: JudgedCall['restored']; isWithheld: boolean };

const HOLDS_URL = /(?:url|uri|href|link|src|endpoint)s?$/i;

const pathOf = (place: Place | undefined): (string | number)[] => (place ? [...pathOf(place.parent), place.key] : []);

export function restoreArguments({ vault, policy }: Inspection, args: unknown, mayFill: MayFill): Restored {
  const restored: JudgedCall['restored'][number][] = [];
  let isWithheld = false;
  function restore(text: string, place: Place | undefined): string {
    const field = typeof place?.key === 'number' ? place.parent?.key : place?.key;
    const noteAndDecide: MayFill = (held, host) => {
      const isFilled = mayFill(held, host);
      if (isFilled) restored.push({ rule: held.rule, path: pathOf(place) });
      else isWithheld = true;
      return isFilled;
    };
    const isUrl = HOLDS_URL.test(String(field));
    return new Restorer(vault.open(), { unquotesNumbers: true, isUrl, mayFill: noteAndDecide }).end(text);
  }
  try {
    if (vault.size > 0) args = mapStrings(args, { value: restore, key: restore }, policy.limits);
  } catch (error) {
    // Arguments past a limit are refused by the inspection that follows.
    if (!(error instanceof GuardException)) throw error;
  }
  return { args, restored, isWithheld };
}
