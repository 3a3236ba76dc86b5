import { GuardRegistry, HookRegistry, type CloudConnection, type CloudOptions, type Delivery } from '@phpclaw/core';
import { Account } from './account.js';
import { CloudScanGuard } from './cloud-scan-guard.js';
import { Connection, type CloudSettings } from './connection.js';

const LISTENER_PRIORITY = 100;

const booted = new Map<Account, Promise<void>>();

async function attachToProcess(connection: Connection): Promise<void> {
  await connection.ready();
  HookRegistry.on('*', (event) => connection.forward(event), LISTENER_PRIORITY);
  let registered: unknown;
  let isOurs = false;
  const register = (): void => {
    const scanner = connection.scanner();
    if (!scanner || scanner === registered) return;
    // A chain holds one guard of a class, so a second key's guard is skipped, with the chain's warning.
    isOurs ||= !GuardRegistry.has(CloudScanGuard);
    GuardRegistry.register(scanner.guard, scanner.priority, { replace: isOurs });
    registered = scanner;
  };
  connection.account.onChange = register;
  register();
}

/**
 * Starts the cloud client. An agent or an adapter with a cloud key does so by itself, and for itself alone.
 * @example Claw.builder().cloudKey(key).cloud(CloudManager).build()
 */
export const CloudManager = {
  /** A private connection, for an agent or an adapter. */
  connect: (options: CloudOptions): CloudConnection =>
    new Connection(
      {
        key: options.cloudKey ?? '',
        disable: options.cloudDisable,
        signingSecret: options.cloudSigningSecret,
        failClosed: options.cloudFailClosed,
        baseUrl: options.cloudBaseUrl,
        blockedText: options.cloudBlockedText,
      },
      options.cloudCorrections,
    ),

  /** Connects the whole process: forwards what `HookRegistry` hears and adds the scan to `GuardRegistry`, once per key. */
  boot: async (settings: CloudSettings): Promise<void> => {
    if (settings?.key === '') return;
    const connection = new Connection(settings);
    if (!booted.has(connection.account)) booted.set(connection.account, attachToProcess(connection));
    await booted.get(connection.account);
  },

  /** Waits for the pending events of every key in use, those of agents and adapters included. */
  flush: (timeoutMs?: number): Promise<Delivery[]> =>
    Promise.all(Account.all().map((account) => account.flush(timeoutMs))),
};
