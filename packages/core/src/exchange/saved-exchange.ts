import { checkOptions } from '../support/check-options.js';
import type { SavedMasks } from '../text/masks.js';
import type { Vault } from '../text/vault.js';
import { IDENTITY_KINDS, STEP_KINDS, type ExchangeOptions, type ResumeOptions } from './options.js';
import type { Recollection, SavedRecollection } from './recollection.js';
import { ResumeException, seal, unseal } from './seal.js';

const DAY_IN_SECONDS = 86_400;

type Owner = { callerId: string | undefined; tenant: string | undefined };

/** What is sealed. A change to it needs a new format version. */
type Saved = Owner & { savedAt: number; masks: SavedMasks; recollection: SavedRecollection };

export function saveExchange(
  { callerId, tenant, vault }: Owner & { vault: Vault },
  recollection: Recollection,
  secret: string,
): Promise<string> {
  const saved: Saved = {
    callerId,
    tenant,
    savedAt: Date.now(),
    masks: vault.open().save(),
    recollection: recollection.save(),
  };
  return seal(saved, secret);
}

export async function resumeExchange<Resumed extends { vault: Vault; recollection(): Recollection }>(
  sealed: string,
  options: ResumeOptions,
  create: (options: ExchangeOptions) => Resumed,
): Promise<Resumed> {
  checkOptions('resume()', options, {
    ...STEP_KINDS,
    ...IDENTITY_KINDS,
    secret: 'a string',
    maxAgeSeconds: 'a positive number',
  });
  const { secret, maxAgeSeconds = DAY_IN_SECONDS, ...given } = options;
  const saved = (await unseal(sealed, secret)) as Saved;
  if (saved.callerId !== given.callerId) throw new ResumeException('The exchange was saved for another caller.');
  if ('tenant' in given && saved.tenant !== given.tenant)
    throw new ResumeException('The exchange was saved for another tenant.');
  if (Date.now() - saved.savedAt > maxAgeSeconds * 1000)
    throw new ResumeException(`The exchange was saved more than ${maxAgeSeconds} seconds ago (maxAgeSeconds).`);

  const exchange = create({ ...given, tenant: saved.tenant });
  exchange.vault.open().load(saved.masks);
  exchange.recollection().load(saved.recollection);
  return exchange;
}
