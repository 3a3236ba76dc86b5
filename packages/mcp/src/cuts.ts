import { stringsOf } from './strings-of.js';

const MARKER = '[REDACTED]';
const CONTEXT = 60;
const MOST_KEPT = 2000;

/** Each marker with some of its line around it. */
function* markersIn(value: unknown): Generator<string> {
  for (const text of stringsOf(value)) {
    for (let at = text.indexOf(MARKER); at >= 0; at = text.indexOf(MARKER, at + 1)) {
      const before = text
        .slice(Math.max(0, at - CONTEXT), at)
        .split('\n')
        .at(-1)!;
      yield (before + text.slice(at, at + MARKER.length + CONTEXT).split('\n', 1)[0]!).trim();
    }
  }
}

/** Tells a marker that stands for something we cut from one that the text always had. */
export class Cuts {
  readonly #made = new Set<string>();
  readonly #original = new Set<string>();

  /** Says whether anything was cut. */
  note(given: unknown, cleaned: unknown): boolean {
    const original = new Set(markersIn(given));
    const made = given === cleaned ? [] : [...markersIn(cleaned)];
    const wasCut = made.length > [...markersIn(given)].length;
    // Masking may have changed the words around an original marker, and they come back restored.
    for (const marker of original) keep(this.#original, marker);
    if (wasCut) for (const marker of made) if (!original.has(marker)) keep(this.#made, marker);
    return wasCut;
  }

  /** Once something has been cut, every marker counts as ours unless it is known to be the text's own. */
  areIn(args: unknown): boolean {
    if (this.#made.size === 0) return false;
    const [made, original] = [[...this.#made].join('\n'), [...this.#original].join('\n')];
    const markers = new Set(markersIn(args));
    return (
      markers.size > MOST_KEPT || [...markers].some((marker) => made.includes(marker) || !original.includes(marker))
    );
  }
}

function keep(markers: Set<string>, marker: string): void {
  if (markers.add(marker).size > MOST_KEPT) markers.delete(markers.values().next().value!);
}
