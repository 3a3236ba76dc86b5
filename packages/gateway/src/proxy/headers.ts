import type { IncomingMessage } from 'node:http';

const HOP_BY_HOP = 'connection|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade|http2-settings|x-phpclaw-.*';
/** What a load balancer adds holds the user's address. A method override would change the endpoint behind the guards. */
const NOT_SENT = new RegExp(
  `^(?:${HOP_BY_HOP}|host|expect|content-length|content-encoding|accept-encoding|forwarded|x-forwarded-.*|x-real-ip|x-http-method(?:-override)?|x-method-override)$`,
);
/** These speak of the upstream's address, and would be taken for the gateway's. */
const NOT_RETURNED = new RegExp(`^(?:${HOP_BY_HOP}|alt-svc|strict-transport-security|access-control-.*)$`);

function without(dropped: RegExp, { headers }: IncomingMessage): [string, string][] {
  const named: string[] = headers.connection?.toLowerCase().match(/[^\s,]+/g) ?? [];
  const kept: [string, string][] = [];
  for (const [name, value = []] of Object.entries(headers)) {
    if (dropped.test(name) || named.includes(name)) continue;
    for (const one of typeof value === 'string' ? [value] : value) kept.push([name, one]);
  }
  return kept;
}

export const headersToSend = (request: IncomingMessage): [string, string][] => without(NOT_SENT, request);

export const headersToReturn = (reply: IncomingMessage): [string, string][] => without(NOT_RETURNED, reply);
