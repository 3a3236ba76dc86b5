import type { Context } from 'hono';
import { labelOf } from '../store/values.js';

export function param(c: Context, name: string): string | undefined {
  const value = c.req.query(name);
  return value?.trim() ? labelOf(value)! : undefined;
}

export const oneOf = <Name extends string>(names: readonly Name[], value: unknown): Name | undefined =>
  names.find((name) => name === value);

/** Browsers send a text area's line breaks as CRLF. */
export async function field(c: Context, name: string): Promise<string> {
  const value = (await c.req.parseBody())[name];
  return typeof value === 'string' ? value.replaceAll('\r\n', '\n').replaceAll('\0', '\uFFFD') : '';
}

export const wholeNumber = (text: string | undefined): number | undefined =>
  text !== undefined && /^\d{1,15}$/.test(text) ? Number(text) : undefined;

/** The path and query of an address, if it is on this console. */
export function ownPath(address: string | undefined, origin: string): string | undefined {
  const url = address && URL.canParse(address, origin) ? new URL(address, origin) : undefined;
  return url?.origin === origin && !url.pathname.startsWith('//') ? url.pathname + url.search : undefined;
}
