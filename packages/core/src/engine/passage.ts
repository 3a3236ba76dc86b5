import type { ScanContext } from '../contract/contract.js';
import type { Stage } from '../findings/finding.js';
import type { MaskedValue, Masks } from '../text/masks.js';
import type { Role } from './who-acts.js';

/** Who wrote a passage, which says whose placeholders it may hold. */
export type Origin =
  | 'user'
  /** What the model has only now written. */
  | 'model'
  /** What the model wrote earlier in a chat. */
  | 'assistant turn'
  /** A tool's result or retrieved text that has only now arrived. */
  | 'third party'
  /** The same in a chat, which may be one that we cleaned before. */
  | 'third party in chat';

/** Where a passage stands in a chat. `ends` gives, for the fingerprint of each of the chat's beginnings, its last message. */
export type Position = { readonly message: number; readonly ends: ReadonlyMap<number, number> };

/** The strings of one message, result or call, which are treated alike. */
export type Passage = {
  readonly stage: Stage;
  readonly role: Role;
  readonly origin: Origin;
  /** What guards are given with each of its strings. */
  readonly context: ScanContext;
  /** The keys of the guards that sit it out. */
  readonly exempt: readonly string[] | undefined;
  readonly callId: string | undefined;
  /** For a result: what its call read, such as a file. */
  readonly source: string | undefined;
  readonly position: Position | undefined;
  /** The fingerprint of the chat as it had gone to the model before this passage. */
  readonly follows: number | undefined;
  readonly strings: string[];
  /** The numbers in a structure. */
  readonly numbers: string[];
  attackFound: boolean;
};

export const isThirdParty = ({ origin }: Passage): boolean => origin.startsWith('third party');

/**
 * Whether the passage had gone to the model before the value was found. To mask it there now would hide nothing, and
 * would change a request's prefix, which vendors cache and sign.
 */
export function wasSentBefore({ position }: Passage, { placeholder, foundAfter }: MaskedValue, masks: Masks): boolean {
  if (!position || foundAfter === undefined || masks.notes('everywhere').has(placeholder)) return false;
  return position.message <= (position.ends.get(foundAfter) ?? -1);
}
