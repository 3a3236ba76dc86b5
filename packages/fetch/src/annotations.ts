import { isJson, type Json } from './api.js';

export type Rewritten = { written: string; shown: string };

/** Where the words that stood at `start` stand now, counting their repeats. */
function findAgain(words: string, start: number, { written, shown }: Rewritten): number {
  let [before, after] = [written.indexOf(words), shown.indexOf(words)];
  while (before < start && after >= 0)
    [before, after] = [written.indexOf(words, before + 1), shown.indexOf(words, after + 1)];
  return after;
}

/** Restoring changes a text's length, so an annotation's offsets follow the words that it marks, if those are intact. */
export function moveAnnotation(annotation: Json, text: Rewritten): Json {
  const { url_citation: inner, start_index: start, end_index: end } = annotation;
  if (isJson(inner)) return { ...annotation, url_citation: moveAnnotation(inner, text) };
  if (typeof start !== 'number' || typeof end !== 'number' || start < 0 || text.written === text.shown)
    return annotation;
  const words = text.written.slice(start, end);
  const moved = words ? findAgain(words, start, text) : -1;
  return moved < 0 ? annotation : { ...annotation, start_index: moved, end_index: moved + words.length };
}
