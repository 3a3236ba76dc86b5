import { decode } from '@phpclaw/normalize';
import type { Inspection } from '../engine/inspection.js';
import type { Policy } from '../engine/policy.js';
import type { Finding } from '../findings/finding.js';
import { findNewest, type Chat, type Known } from '../formats/read-chat.js';
import type { Place } from '../text/map-strings.js';
import type { Vault } from '../text/vault.js';
import { matchesSnapshot, snapshot, snapshots } from './snapshot.js';

type Judged = {
  given: object;
  /** Absent if the guards changed nothing. */
  cleaned: object | undefined;
  findings: Finding[];
  /** Its strings, also decoded, in which to look for values that are masked later. */
  text: string;
  system: string[];
};

// Beyond this, judging again is as quick as searching for each.
const MOST_NEW_VALUES = 16;

// Copying more messages at once would hold the event loop. The rest are judged again, and kept, the next time.
const MOST_ADDED = 2000;

const messageOf = (place: Place): number => (place.parent ? messageOf(place.parent) : (place.key as number));

/** The messages that an exchange last admitted, so that a chat which only grows is judged only where it has grown. */
export class JudgedHistory {
  #messages: Judged[] = [];
  #known: Known | undefined;
  #policy: Policy | undefined;
  #settings: object | undefined;
  #newest = -1;
  #vaultSize = 0;

  /**
   * A copy that ends before the first message that differs. Each admission has its own, since several may be under way
   * at once. `settings` is whatever else a verdict may depend on.
   */
  sharedWith(messages: readonly object[], policy: Policy, settings: object): JudgedHistory {
    const shared = new JudgedHistory();
    [shared.#policy, shared.#settings] = [policy, snapshot(settings)];
    if (!this.#known || policy !== this.#policy || !matchesSnapshot(this.#settings, settings)) return shared;

    let count = 0;
    while (count < this.#messages.length && matchesSnapshot(this.#messages[count]!.given, messages[count])) count++;
    // In a shortened chat an earlier turn may be the newest, and must then be judged as that.
    const kinds = this.#known.kinds.slice(0, count);
    if (count <= this.#newest) kinds.length = count = Math.max(0, findNewest(kinds));
    if (count === 0) return shared;

    shared.#messages = this.#messages.slice(0, count);
    shared.#known = { kinds, toolNames: new Map(this.#known.toolNames) };
    shared.#vaultSize = this.#vaultSize;
    return shared;
  }

  get known(): Known | undefined {
    return this.#known;
  }

  get system(): string[] {
    return this.#messages.flatMap(({ system }) => system);
  }

  get findings(): Finding[] {
    return this.#messages.flatMap(({ findings }) => findings);
  }

  /** Puts in the cleaned form of the messages that were passed over. */
  complete(rebuilt: unknown[]): unknown[] {
    for (const [at, { cleaned }] of this.#messages.entries()) if (cleaned) rebuilt[at] = snapshot(cleaned);
    return rebuilt;
  }

  /** Whether a value that has been masked since may stand in one of the messages. */
  isStale(vault: Vault): boolean {
    if (this.#messages.length === 0 || vault.size === this.#vaultSize) return false;
    const values = vault.open().valuesFrom(this.#vaultSize);
    const spellings = values.flatMap((value) => (value.includes(' ') ? [value, value.replaceAll(' ', '+')] : [value]));
    return (
      values.length > MOST_NEW_VALUES ||
      this.#messages.some(({ text }) => spellings.some((value) => text.includes(value)))
    );
  }

  /** Copies of the new messages, for `extend`. Take them first, since the caller may change one during a pause. */
  copyNew(messages: readonly object[]): object[] {
    return snapshots(messages.slice(this.#messages.length, this.#messages.length + MOST_ADDED));
  }

  /** Adds the messages that an inspection has allowed, up to the first that cannot be kept. */
  extend(
    { pieces, report, searchedFor }: Inspection,
    chat: Chat,
    copies: readonly object[],
    rebuilt: readonly unknown[],
  ): void {
    const first = this.#messages.length;
    const added = copies.map(() => ({
      texts: [] as string[],
      isEdited: false,
      findings: [] as Finding[],
      system: [] as string[],
    }));
    for (const { place, text, edited, parts } of pieces) {
      const message = added[messageOf(place!) - first];
      if (!message) continue;
      if (!parts) message.texts.push(text);
      message.isEdited ||= edited;
    }
    for (const finding of report.findings)
      added[parseInt(finding.path?.slice(1) ?? '') - first]?.findings.push({ ...finding });
    for (const { speaker, value, message } of chat.slots)
      if (speaker === 'system' && typeof value === 'string') added[message - first]?.system.push(value);

    for (const [at, { texts, isEdited, findings, system }] of added.entries()) {
      const cleaned = isEdited ? snapshot(rebuilt[first + at] as object) : undefined;
      if (isEdited && !cleaned) break;
      const raw = texts.join('\n');
      const { text: decoded, changed } = decode(raw);
      this.#messages.push({ given: copies[at]!, cleaned, findings, system, text: changed ? raw + decoded : raw });
    }
    [this.#known, this.#newest, this.#vaultSize] = [chat.known, chat.newest, searchedFor];
  }
}
