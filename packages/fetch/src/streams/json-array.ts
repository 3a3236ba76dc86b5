import { writeJson } from '../body.js';
import type { Framing, Received } from './framing.js';

/** One JSON list, whose objects arrive one by one. */
export function jsonArray(): Framing {
  let [unfinished, depth, isInString, isEscaped] = ['', 0, false, false];
  let hasBegun = false;

  function read(text: string): Received[] {
    const received: Received[] = [];
    let start = 0;
    for (let at = 0; at < text.length; at++) {
      const char = text[at];
      if (isEscaped) isEscaped = false;
      else if (char === '"') isInString = !isInString;
      else if (isInString) isEscaped = char === '\\';
      else if (char === '{' && depth++ === 0) start = at;
      else if (char === '}' && --depth === 0) {
        received.push({ data: unfinished + text.slice(start, at + 1) });
        unfinished = '';
      }
    }
    if (depth > 0) unfinished += text.slice(start);
    return received;
  }

  return {
    contentType: 'application/json',
    read,
    write(event) {
      const before = hasBegun ? ',\r\n' : '[';
      hasBegun = true;
      return before + writeJson(event);
    },
    close: () => (hasBegun ? ']' : '[]'),
  };
}
