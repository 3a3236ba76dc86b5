import { fold } from '@phpclaw/normalize';
import { mentions, mentionsOf, skeletonOf } from './mentions.js';

export const LONGEST_LEAD = 120;
/** A value that is mentioned more often than this in one text is not searched further, and counts as ordered. */
const MOST_MENTIONS = 2000;

export const plain = (text: string): string => (/[^\0-~]/.test(text) ? fold(text).text : text).toLowerCase();

/** Running text of a result, such as the body of one mail. */
export class Passage {
  #plain: string | undefined;

  constructor(
    readonly text: string,
    readonly author?: string,
  ) {}

  get plain(): string {
    return (this.#plain ??= plain(this.text).replace(/\s{2,}|[\n\t]/g, ' '));
  }

  /** Whether it gives a value openly: as it is, or as a number in other groups. */
  holds(value: string): boolean {
    const written = plain(value);
    return (
      mentions(written, this.plain) || (/\d{7}/.test(written) && skeletonOf(this.plain).includes(skeletonOf(written)))
    );
  }

  /** Whether the words that lead up to the value, in some sentence, match a cue. */
  leadsTo(value: string, cue: RegExp): boolean {
    let count = 0;
    for (const at of mentionsOf(plain(value).replace(/\/$/, ''), this.plain)) {
      const lead = this.plain.slice(Math.max(0, at - LONGEST_LEAD), at).split(/\0|[.!?] |<(?!a )\w+ /);
      if (++count > MOST_MENTIONS || cue.test(lead.at(-1)!)) return true;
    }
    return false;
  }
}
