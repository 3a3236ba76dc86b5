import { getConnInfo } from '@hono/node-server/conninfo';
import type { Context } from 'hono';

/** A proxy adds the address that it saw last. What stands before that is the client's own claim. */
export const clientAddress = (c: Context, isBehindProxy: boolean): string =>
  (isBehindProxy && c.req.header('X-Forwarded-For')?.split(',').at(-1)?.trim()) ||
  (getConnInfo(c).remote.address ?? '');
