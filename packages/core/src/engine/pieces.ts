import type { ScanContext } from '../contract/contract.js';
import { mostParts, tooLong, tooManyStrings, type Limits } from '../text/limits.js';
import { fieldAt, type Place } from '../text/map-strings.js';
import type { Passage } from './passage.js';
import { Piece } from './piece.js';

// Below this, looking for twins costs more than it saves. Above, a table's repeated values are most of its strings.
const MANY_PIECES = 256;

// A table holds more numbers than strings, and fewer guards read them.
const SCALARS_FOR_A_STRING = 4;

type Field = { context: ScanContext; firsts?: Map<string, Piece> };

/** The pieces of one request, oldest first. Adding one throws a `GuardException` past a limit. */
export class Pieces {
  readonly all: Piece[] = [];
  #size = 0;
  #parts = 0;
  #passage: Passage | undefined;
  #fields: Map<string | undefined, Field> | undefined;

  constructor(private readonly limits: Limits) {}

  add(text: string, passage: Passage, place?: Place, scalar?: Piece['scalar']): Piece {
    this.spend(text.length);
    if (!scalar) passage.strings.push(text);
    const field = place && this.#fieldAt(place, passage);
    const piece = new Piece(text, passage, place, field?.context);
    piece.scalar = scalar;
    this.#parts += scalar ? 1 / SCALARS_FOR_A_STRING : 1;
    if (this.all.push(piece) < MANY_PIECES || !field) return piece;
    if (this.#parts > mostParts(this.limits)) throw tooManyStrings(this.limits);
    piece.twin = (field.firsts ??= new Map<string, Piece>()).get(text);
    if (!piece.twin) field.firsts.set(text, piece);
    return piece;
  }

  /** In characters. */
  get size(): number {
    return this.#size;
  }

  spend(characters: number): void {
    if ((this.#size += characters) > this.limits.maxChars) throw tooLong(this.limits);
  }

  #fieldAt(place: Place, passage: Passage): Field {
    if (passage !== this.#passage) [this.#passage, this.#fields] = [passage, new Map()];
    const [name, { label }] = [fieldAt(place), place];
    const id = label === undefined ? name : `${name}\0${label}`;
    const known = this.#fields!.get(id);
    if (known) return known;
    const named = name === undefined ? passage.context : { ...passage.context, field: name };
    const field = { context: label === undefined ? named : { ...named, fieldLabel: label } };
    this.#fields!.set(id, field);
    return field;
  }
}
