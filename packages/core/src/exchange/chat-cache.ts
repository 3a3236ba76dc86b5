import type { Inspection } from '../engine/inspection.js';
import type { Policy } from '../engine/policy.js';
import type { Finding } from '../findings/finding.js';
import { findNewest, type Chat, type Known } from '../formats/read-chat.js';
import type { Prints } from './add-chat.js';
import { matchesSnapshot, snapshot, snapshots } from './snapshot.js';

export type Judged = {
  given: object;
  /** Absent if the guards changed nothing. */
  cleaned: object | undefined;
  findings: Finding[];
  system: string[];
  prints: Prints;
};

/** The messages that an exchange last admitted. Without them, each step of a tool loop would judge every earlier result again. */
export type ChatCache = {
  readonly messages: readonly Judged[];
  readonly known: Known;
  readonly newest: number;
  /** All else that their verdicts depend on. */
  readonly policy: Policy;
  readonly settings: object | undefined;
};

// Copying more messages at once would hold the event loop. The rest are judged again, and kept, the next time.
const MOST_ADDED = 2000;

/** The part of the cache that ends before the first message that differs. */
export function sharedStart(
  cache: ChatCache | undefined,
  messages: readonly object[],
  policy: Policy,
  settings: object,
): ChatCache {
  const cached = cache?.policy === policy && matchesSnapshot(cache.settings, settings) ? cache : undefined;
  const all = cached?.known.kinds ?? [];
  let count = 0;
  while (cached?.messages[count] && matchesSnapshot(cached.messages[count]!.given, messages[count])) count++;
  // In a shortened chat an earlier turn may be the newest, and must then be judged as that.
  if (count <= (cached?.newest ?? -1)) count = Math.max(0, findNewest(all.slice(0, count)));
  return {
    messages: cached?.messages.slice(0, count) ?? [],
    known: { kinds: all.slice(0, count), toolNames: new Map(count > 0 ? cached!.known.toolNames : []) },
    newest: -1,
    policy,
    settings: cached?.settings ?? snapshot(settings),
  };
}

/** Copies of the new messages, for `extended`. Take them first, since the caller may change one during a pause. */
export const copyNew = ({ messages: { length } }: ChatCache, messages: readonly object[]): object[] =>
  snapshots(messages.slice(length, length + MOST_ADDED));

/** The cache with the messages that an inspection has allowed, up to the first that cannot be kept. */
export function extended(
  cache: ChatCache,
  { pieces, report }: Inspection,
  { chat, copies, cleaned, prints }: { chat: Chat; copies: object[]; cleaned: unknown[]; prints: Prints[] },
): ChatCache {
  const first = cache.messages.length;
  const added = copies.map((given, at): Judged => {
    return { given, cleaned: undefined, findings: [], system: [], prints: prints[at]! };
  });
  for (const finding of report.findings)
    added[parseInt(finding.path?.slice(1) ?? '') - first]?.findings.push({ ...finding });
  for (const { speaker, value, message } of chat.slots)
    if (speaker === 'system' && typeof value === 'string') added[message - first]?.system.push(value);
  for (const { edited, passage } of pieces.all) {
    const { message } = passage.position!;
    const judged = added[message - first];
    if (!edited || !judged) continue;
    judged.cleaned ??= snapshot(cleaned[message] as object);
    if (!judged.cleaned) added.length = message - first;
  }
  const { policy, settings } = cache;
  return { messages: cache.messages.concat(added), known: chat.known, newest: chat.newest, policy, settings };
}

/** Puts the cleaned form of the cached messages into a chat, and gives what else they held. */
export function putCachedIn(messages: unknown[], cache: ChatCache): Pick<Judged, 'findings' | 'system'> {
  const held: Pick<Judged, 'findings' | 'system'> = { findings: [], system: [] };
  cache.messages.forEach(({ cleaned, findings, system }, at) => {
    if (cleaned) messages[at] = snapshot(cleaned);
    if (findings.length > 0) held.findings.push(...findings);
    if (system.length > 0) held.system = held.system.concat(system);
  });
  return held;
}
