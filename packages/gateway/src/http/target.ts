import { GatewayError } from './errors.js';

/** `query` has its `?`, or is empty. */
export type Target = { path: string; query: string };

const DOT_SEGMENT = /(?:\/|%2f|%5c)\.\.?(?:$|[/;]|%2f|%5c)/i;

/** The upstream would read `%63ompletions` as `completions`, so the guards must too. */
function withPlainLetters(path: string): string {
  return path.replace(/%([\da-f]{2})/gi, (escape, hex: string) => {
    const character = String.fromCharCode(parseInt(hex, 16));
    return /[\w.~:-]/.test(character) ? character : escape;
  });
}

/** Reads a request's target, and refuses one that could name another host or climb out of the upstream's path. */
export function readTarget(target: string): Target {
  const queryAt = target.includes('?') ? target.indexOf('?') : target.length;
  const path = withPlainLetters(target.slice(0, queryAt));
  if (!/^\/(?!\/)/.test(path) || /[\\#]/.test(path) || DOT_SEGMENT.test(path))
    throw new GatewayError(
      'bad_request',
      'The target must be a plain path, without a host or "..". Use the gateway as a base URL, and not as a proxy.',
    );
  return { path, query: target.slice(queryAt) };
}
