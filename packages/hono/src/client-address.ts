import type { Context } from 'hono';

type Bindings = {
  incoming?: { socket?: { remoteAddress?: string } };
  remoteAddr?: { hostname?: string };
  requestIP?(request: Request): { address?: string } | null;
};

/** The peer's address on Node, Deno, Bun or Cloudflare. Hono has no proxy setting, so no forwarded header is believed. */
export function clientAddress({ env, req }: Context): string | undefined {
  const bindings = (env ?? {}) as Bindings;
  const cloudflare = 'cf' in req.raw ? req.header('CF-Connecting-IP') : undefined;
  return (
    bindings.incoming?.socket?.remoteAddress ??
    bindings.remoteAddr?.hostname ??
    bindings.requestIP?.(req.raw)?.address ??
    cloudflare
  );
}
