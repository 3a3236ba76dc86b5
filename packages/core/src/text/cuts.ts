import type { Masks } from './masks.js';
import { reveal } from './restorer.js';

export const REDACTED = '[REDACTED]';

const CONTEXT = 60;
/** Of each kind. A marker that is not noted counts as a cut, so the bound loses no text. */
const MOST_NOTED = 2000;

/** Each marker with some of its line around it. */
function markersIn(text: string): string[] {
  const markers: string[] = [];
  for (let at = text.indexOf(REDACTED); at >= 0; at = text.indexOf(REDACTED, at + 1)) {
    const before = text.slice(Math.max(0, at - CONTEXT), at);
    const [rest] = text.slice(at, at + REDACTED.length + CONTEXT).split('\n', 1);
    markers.push((before.slice(before.lastIndexOf('\n') + 1) + rest!).trim());
  }
  return markers;
}

/** `mayBeCleaned` says that an earlier exchange may have cut the text that was given. */
type Cleaning = { given: string; cleaned: string; wasCut: boolean; mayBeCleaned: boolean };

/** Notes which markers a text always had, and which stand for something that was cut from it, now or perhaps before. */
export function noteMarkers(masks: Masks, { given, cleaned, wasCut, mayBeCleaned }: Cleaning): void {
  if (!cleaned.includes(REDACTED)) return;
  const original = new Set(markersIn(given));
  for (const marker of markersIn(reveal(masks, cleaned))) {
    const isOwn = mayBeCleaned ? masks.notes('markers').has(marker) : !wasCut || original.has(marker);
    const topic = isOwn ? 'markers' : 'cuts';
    if (masks.notes(topic).size < MOST_NOTED) masks.note(topic, marker);
  }
}

/** Once something has been cut, every marker counts as ours unless it is known to be a text's own. */
export function holdsCut(masks: Masks, texts: readonly string[]): boolean {
  if (masks.notes('cuts').size === 0) return false;
  const markers = new Set(texts.flatMap((text) => markersIn(reveal(masks, text))));
  if (markers.size === 0) return false;
  const cuts = [...masks.notes('cuts')].join('\n');
  const original = [...masks.notes('markers')].join('\n');
  return (
    markers.size > MOST_NOTED || [...markers].some((marker) => cuts.includes(marker) || !original.includes(marker))
  );
}
