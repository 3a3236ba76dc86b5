import type { Guard } from '../contract/contract.js';
import { GuardException } from '../findings/guard-exception.js';
import { warn } from '../support/shared.js';
import type { CloudClient, Delivery } from './cloud-options.js';

export const noDelivery = (): Delivery => ({ sent: 0, pending: 0, dropped: { queueFull: 0, undelivered: 0 } });

class CloudScanGuard implements Guard {
  readonly oncePerRequest = true;

  scan(): void {
    throw new GuardException('Cloud security scan is unavailable, request blocked (fail-closed mode).', {
      code: 'cloud_unavailable',
    });
  }
}

const absentClient: CloudClient = {
  connect({ failClosed }) {
    const scanner = failClosed ? { guard: new CloudScanGuard(), priority: 50 } : undefined;
    return {
      ready: () => Promise.resolve(),
      scanner: () => scanner,
      forward() {},
      flush: () => Promise.resolve(noDelivery()),
    };
  },
};

let warned = false;

/** The installed `CloudManager`, or a stand-in that sends nothing and, if fail-closed, blocks. */
export async function findClient(): Promise<CloudClient> {
  const { importInstalled } = await import('@phpclaw/core/node');
  const installed = (await importInstalled('@phpclaw/cloud')) as { CloudManager: CloudClient } | undefined;
  if (installed) return installed.CloudManager;
  if (!warned)
    warn(
      'A cloud key is set, but @phpclaw/cloud was not found, so nothing is sent. Install it; in bundled code, pass its CloudManager as "cloud".',
    );
  warned = true;
  return absentClient;
}
