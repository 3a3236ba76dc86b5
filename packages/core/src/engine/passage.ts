import type { ScanContext } from '../contract/contract.js';
import type { Stage } from '../findings/finding.js';
import type { Role } from './who-acts.js';

/** Whose placeholders a passage may hold. See `Fence`. */
export type Origin =
  /** Text that has only now come from the user. */
  | 'typed'
  /** A user's turn in a chat, which may be one that we cleaned before. */
  | 'user turn'
  | 'assistant turn'
  /** A tool's result or retrieved text that has only now arrived. */
  | 'third party'
  /** The same in a chat, which may be one that we cleaned before. */
  | 'third party in chat'
  /** What the model has only now written. */
  | 'model';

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
  readonly strings: string[];
  /** The numbers in a structure, which no guard reads. */
  readonly numbers: string[];
  attackFound: boolean;
};
