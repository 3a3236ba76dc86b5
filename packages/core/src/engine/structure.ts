import { fieldKind } from '@phpclaw/normalize';
import { endOfString } from '../support/exact-json.js';
import { parseJson } from '../support/parse-json.js';
import { fieldAt, mapStrings, type Mapper, type Place } from '../text/map-strings.js';
import type { Inspection } from './inspection.js';
import type { Passage } from './passage.js';
import type { Piece } from './piece.js';

// A short plain name is part of the shape. Any other key may be data: an address, a token or a planted sentence.
const PLAIN_NAME = /^(?:[a-z_$@][\w$-]{0,14}|\d{1,6})$/i;

// A longer number may be a card or a phone number by its digits alone. A shorter one only by the name of its field.
const LONG_INTEGER = /^\d{7,34}$/;
const SHORT_INTEGER = /^\d{3,6}$/;
const COUNTS = /^id$|(?:(?<!ac)count|total|price|amount|qty|quantity|size|length|index|year)$/i;

/** `cleaned` is for once the guards have run. */
export type Structure = { pieces: Piece[]; cleaned: () => unknown };

type Visit = (text: string, at: Place | undefined) => string;

type IsNamed = (name: string) => boolean;

/** The fields that users have named to the guards, if any. */
function namedFields({ policy }: Inspection): IsNamed | undefined {
  const tests = policy.protectors.flatMap(({ guard }) => guard.namesField ?? []);
  return tests.length > 0 ? (name) => tests.some((test) => test(name)) : undefined;
}

function mayBePersonal(digits: string, place: Place | undefined, isNamed: IsNamed | undefined): boolean {
  if (LONG_INTEGER.test(digits)) return true;
  if (isNamed?.(place?.label ?? fieldAt(place) ?? '')) return true;
  const name = typeof place?.key === 'string' ? place.key : place?.label;
  if (name === undefined) return false;
  return SHORT_INTEGER.test(digits) ? !COUNTS.test(name) : fieldKind(name) === 'house_number';
}

const hidesData = ({ policy, vault }: Inspection): boolean => policy.protectors.length > 0 || vault.size > 0;

/** Adds each string of a value as a piece, and each number or date that may be personal. Throws past a limit. */
export function addValue(inspection: Inspection, passage: Passage, value: unknown, place?: Place): Structure {
  const { policy, vault } = inspection;
  const pieces: Piece[] = [];
  const isNamed = namedFields(inspection);
  const readsScalar = (written: string, at: Place | undefined, isNumber: boolean): boolean =>
    hidesData(inspection) && (!isNumber || mayBePersonal(written, at, isNamed));

  function map(root: unknown, visit: Visit, scalar: Mapper['scalar']): unknown {
    const key: Visit = (text, at) => (PLAIN_NAME.test(text) ? text : visit(text, at));
    // The names of tool arguments come from the tool's own schema.
    const mapper = { value: visit, key: passage.stage === 'tool_arguments' ? undefined : key, scalar, isNamed };
    return mapStrings(root, mapper, policy.limits, place);
  }

  const copy = map(
    value,
    (text, at) => {
      pieces.push(inspection.pieces.add(text, passage, at));
      return text;
    },
    (written, at, isNumber) => {
      if (isNumber) passage.numbers.push(written);
      if (readsScalar(written, at, isNumber))
        pieces.push(inspection.pieces.add(written, passage, at, isNumber ? 'number' : 'date'));
      return undefined;
    },
  );

  function cleaned(): unknown {
    if (!pieces.some(({ edited }) => edited)) return copy;
    let next = 0;
    return map(
      copy,
      () => pieces[next++]!.cleaned(vault),
      (written, at) => {
        const piece = pieces[next];
        if (!piece?.scalar || piece.text !== written || piece.place?.key !== at?.key) return undefined;
        next++;
        return piece.edited ? piece.cleaned(vault) : undefined;
      },
    );
  }
  return { pieces, cleaned };
}

/** The same for a JSON text. What is cleaned is swapped where it stands, so that all else keeps its spelling. */
export function addJson(inspection: Inspection, passage: Passage, json: unknown, place: Place): Structure {
  if (typeof json !== 'string' || parseJson(json) === undefined) return addValue(inspection, passage, json, place);
  const literals: { piece: Piece; start: number; end: number }[] = [];
  const [opening, colon] = [/"|-?\d[\d.e+-]*/gi, /\s*:/y];
  const isNamed = namedFields(inspection);
  let holder = place;
  for (let found; (found = opening.exec(json));) {
    const start = found.index;
    if (found[0] !== '"') {
      if (hidesData(inspection) && mayBePersonal(found[0], holder, isNamed))
        literals.push({
          piece: inspection.pieces.add(found[0], passage, holder, 'number'),
          start,
          end: opening.lastIndex,
        });
      continue;
    }
    const end = (opening.lastIndex = colon.lastIndex = endOfString(json, start));
    const text = JSON.parse(json.slice(start, end)) as string;
    const isKey = colon.test(json);
    if (isKey) holder = { parent: place, key: text };
    if (!isKey || !PLAIN_NAME.test(text))
      literals.push({ piece: inspection.pieces.add(text, passage, holder), start, end });
  }

  function cleaned(): string {
    let [written, copied] = ['', 0];
    for (const { piece, start, end } of literals.filter(({ piece }) => piece.edited)) {
      written += (json as string).slice(copied, start) + JSON.stringify(piece.cleaned(inspection.vault));
      copied = end;
    }
    return written + (json as string).slice(copied);
  }
  return { pieces: literals.map(({ piece }) => piece), cleaned };
}
