/** One piece of third-party text that the model was given: a tool's result, a document or retrieved text. */
export type Reading = {
  /** Absent for retrieved text and documents. */
  readonly toolName?: string;
  /** Its strings and numbers as they arrived, with real values. Empty once the exchange has had to forget them. */
  readonly values: readonly string[];
  readonly attackFound: boolean;
};

/** What an exchange remembers, as guards see it. Texts hold real values, so keep them out of errors and logs. */
export type ExchangeView = {
  readonly system: readonly string[];
  /** What the user said, oldest first, less any retrieved text that the application put into those turns. */
  readonly user: readonly string[];
  /** Oldest first. A reading stays the same object, so work on it can be kept in a `WeakMap`. */
  readonly readings: readonly Reading[];
  /** Whether an attack was found in any reading. */
  readonly attackFound: boolean;
  /** Some untrusted text has been forgotten, so a value that is in no reading may still have come from one. */
  readonly incomplete: boolean;
  /** Whether a person has said yes to a ruling that `settles` this. */
  isApproved(subject: string): boolean;
};
