import { exactJson } from '@phpclaw/core';

/** Gives `undefined` for what is not JSON. The parser's own error would quote the text. */
export function parseJson(text: string): unknown {
  try {
    return exactJson.parse(text);
  } catch {
    return undefined;
  }
}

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
