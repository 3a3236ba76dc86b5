import type { Stage } from '../findings/finding.js';
import type { Inspection } from './inspection.js';
import { mapStrings, type Place } from '../text/map-strings.js';
import { Piece, type Role } from './piece.js';

// A short plain name is part of the shape. Any other key may be data: an address, a token or a planted sentence.
const PLAIN_NAME = /^(?:[a-z_$@][\w$-]{0,14}|\d{1,6})$/i;

/** A copy of a value, with each of its strings as a piece. Throws a `GuardException` past a limit. */
export class Structure {
  readonly pieces: Piece[] = [];
  readonly #copy: unknown;

  constructor(
    value: unknown,
    private readonly stage: Stage,
    private readonly inspection: Inspection,
    place?: Place,
    role?: Role,
  ) {
    this.#copy = this.#map(value, place, (text, at) => {
      this.pieces.push(new Piece(text, stage, inspection.context, at, role));
      return text;
    });
  }

  get edited(): boolean {
    return this.pieces.some((piece) => piece.edited);
  }

  cleaned(): unknown {
    if (!this.edited) return this.#copy;
    let next = 0;
    return this.#map(this.#copy, undefined, () => this.pieces[next++]!.cleaned(this.inspection.vault));
  }

  #map(value: unknown, place: Place | undefined, visit: (text: string, at: Place | undefined) => string): unknown {
    // The names of tool arguments come from the tool's own schema.
    const key =
      this.stage === 'tool_arguments'
        ? undefined
        : (text: string, at: Place): string => (PLAIN_NAME.test(text) ? text : visit(text, at));
    return mapStrings(value, { value: visit, key }, this.inspection.policy.limits, place);
  }
}
