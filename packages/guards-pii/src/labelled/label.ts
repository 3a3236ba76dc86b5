import type { TypeName } from '../pii-type.js';
import type { Reader } from './read-code.js';

/** Some names for a value, and how to read the value. */
export type Label = {
  type: TypeName;
  /** With commas between them. A space matches any separator or none, and a final `*` any ending. */
  names: string;
  read: Reader;
  /** The names mean nothing else, so a few words of any kind may part them from the value. */
  loose?: boolean;
  /** The names may also follow the value directly. */
  trails?: boolean;
  /** Must be found on either side of the value. */
  near?: RegExp;
  /** Tested on the text that leads up to the value. */
  onlyIf?: RegExp;
  unless?: RegExp;
};
