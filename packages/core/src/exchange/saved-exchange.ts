import type { Secrets } from '../support/secrets.js';
import { factsOfFormat1, type Format1 } from './format-1.js';
import type { Fact } from './memory.js';
import type { ResumeOptions } from './options.js';
import { ResumeException, seal, unseal } from './seal.js';

const DAY_IN_SECONDS = 86_400;

type Owner = { callerId: string | undefined; tenant: string | undefined };

/** What is sealed. A change to it needs a new format version. */
type Saved = Owner & { savedAt: number; facts: Fact[] };

export function saveExchange({ callerId, tenant }: Owner, facts: Iterable<Fact>, secrets: Secrets): Promise<string> {
  return seal({ callerId, tenant, savedAt: Date.now(), facts: [...facts] } satisfies Saved, secrets);
}

export async function readSavedExchange(sealed: string, secrets: Secrets, options: ResumeOptions): Promise<Saved> {
  const { maxAgeSeconds = DAY_IN_SECONDS } = options;
  const { version, value } = await unseal(sealed, secrets);
  const saved = value as Saved;
  if (!Number.isFinite(saved.savedAt)) throw new ResumeException('This is a record of a store. Use guards.open().');
  if (saved.callerId !== options.callerId) throw new ResumeException('The exchange was saved for another caller.');
  if ('tenant' in options && saved.tenant !== options.tenant)
    throw new ResumeException('The exchange was saved for another tenant.');
  if (Date.now() - saved.savedAt > maxAgeSeconds * 1000)
    throw new ResumeException(`The exchange was saved more than ${maxAgeSeconds} seconds ago (maxAgeSeconds).`);
  return version === 1 ? { ...saved, facts: [...factsOfFormat1(value as Format1)] } : saved;
}
