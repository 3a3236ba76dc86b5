import { join } from 'node:path';
import { createGuards, FolderStore, GuardCatalogue, type Exchange } from '@phpclaw/core';
import { commandSecret, loadLayeredConfig, stateFolder } from '@phpclaw/core/node';
import { PromptAttackGuard } from '@phpclaw/guards-prompt-attack';
import { SecretsGuard } from '@phpclaw/guards-secrets';
import { ShellGuard } from '@phpclaw/guards-shell';
import { ToolPolicyGuard } from '@phpclaw/guards-tool-policy';
import { UnicodeGuard } from '@phpclaw/guards-unicode';
import { LRUCache } from 'lru-cache';
import type { Session } from './judge.js';

export type Place = { id: string; cwd: string; project: string; config: string | undefined };

/** A hook starts for every call, and has no time to search for its own guards. */
const OWN_GUARDS = [
  { key: 'unicode', class: UnicodeGuard, priority: 2, package: '@phpclaw/guards-unicode' },
  { key: 'prompt_attack', class: PromptAttackGuard, priority: 20, package: '@phpclaw/guards-prompt-attack' },
  { key: 'secrets', class: SecretsGuard, priority: 25, package: '@phpclaw/guards-secrets' },
  { key: 'shell', class: ShellGuard, priority: 35, package: '@phpclaw/guards-shell' },
  { key: 'tool_policy', class: ToolPolicyGuard, priority: 40, package: '@phpclaw/guards-tool-policy' },
];

/** For a process that answers many events. An exchange reads from the store what others have added. */
const opened = new LRUCache<string, Exchange>({ max: 8 });

/** The exchange of one session of an agent, which all its hook processes share. */
export async function openSession({ id, cwd, project, config: file }: Place): Promise<Session> {
  OWN_GUARDS.forEach(GuardCatalogue.register);
  const usual = { preset: 'coding', guards: { tool_policy: true } } as const;
  const { config, notices } = await loadLayeredConfig({ config: file, usual, cwd: project });
  const secret = config.secret ?? commandSecret();
  const key = JSON.stringify([id, cwd, project, config, secret]);
  const store = new FolderStore(join(stateFolder(), 'sessions'));
  const exchange =
    opened.get(key) ?? (await createGuards({ ...config, secret }).open(id, { store, context: { cwd, project } }));
  opened.set(key, exchange);
  return { exchange, secret: [secret].flat()[0]!, notices };
}
