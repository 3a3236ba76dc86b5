import { Shared } from '../share.js';
import { DecodedText } from './decoded-text.js';

const views = new Shared((text) => new DecodedText(text));

/**
 * Reads a text through its terminal codes, percent-encoding, HTML entities and backslash escapes, nested ones too.
 * @example
 * const view = decode('to=ann%40lamps.example');
 * view.text; // 'to=ann@lamps.example'
 * view.span(3, 20); // { start: 3, end: 22 }
 */
export function decode(text: string): DecodedText {
  if (typeof text !== 'string') throw new TypeError(`Only a string can be decoded, but got ${typeof text}.`);
  return views.of(text);
}
