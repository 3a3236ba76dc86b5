import { exactJson } from '@phpclaw/core';

/** Without a match, every number is a small integer, and the plain parser is exact. */
const MAY_BE_ROUNDED = /(?:^|[:,[])\s*(?:-|\d{16}|\d{1,15}[.e])/i;

/** Gives `undefined` for what is not JSON. The parser's own error would quote the text. */
export function parseJson(text: string): unknown {
  try {
    return MAY_BE_ROUNDED.test(text) ? exactJson.parse(text) : JSON.parse(text);
  } catch {
    return undefined;
  }
}

function holdsExactNumber(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  if ('toJSON' in value) return true;
  for (const key in value) if (holdsExactNumber((value as Record<string, unknown>)[key])) return true;
  return false;
}

/** The plain writer is several times quicker. */
export const writeJson = (value: unknown): string => (holdsExactNumber(value) ? exactJson : JSON).stringify(value);

const ABOUT_THE_BYTES = ['content-length', 'content-encoding', 'content-md5', 'content-digest', 'etag'];

export function headersForNewBody(given: RequestInit['headers']): Headers {
  const headers = new Headers(given);
  for (const name of ABOUT_THE_BYTES) headers.delete(name);
  return headers;
}

export function withBody(response: Response, body: string | ReadableStream<Uint8Array>): Response {
  const { status, statusText, url } = response;
  const copy = new Response(body, { status, statusText, headers: headersForNewBody(response.headers) });
  return Object.defineProperty(copy, 'url', { value: url });
}

/** The connection failed while a reply was being read. */
export class BrokenBody extends Error {}

export function readText(response: Response): Promise<string> {
  return response.text().catch((cause: unknown) => {
    throw new BrokenBody('The reply broke off.', { cause });
  });
}
