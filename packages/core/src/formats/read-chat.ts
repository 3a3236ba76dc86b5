import { isRecord } from '../support/check-options.js';
import { endsStep, withoutPauses, type Pausable } from '../support/pausable.js';
import type { Limits } from '../text/limits.js';
import { kindOf } from './message.js';
import { shapesFor } from './parts.js';
import { isNode, type Rebuild } from './shape.js';
import type { Chat, Known } from './slot.js';
import { Walker } from './walker.js';

export type { Chat, Known, Slot, Speaker } from './slot.js';

type Reading = { known?: Known; trustsSignatures?: boolean };

/** What `toJSON` gives is what a model would be sent. LangChain alone reads an instance's own fields. */
function asSent(message: object): unknown {
  const isConverted = 'toJSON' in message && typeof message.toJSON === 'function' && !('lc_kwargs' in message);
  return isConverted ? (message.toJSON as () => unknown)() : message;
}

/** An unknown role may be the user's, but it never displaces a turn that still awaits its answer. */
export function findNewest(kinds: Known['kinds']): number {
  let newest = -1;
  let isAwaited = false;
  kinds.forEach(({ speaker, isTurn }, index) => {
    if (isTurn === true || (isTurn && !isAwaited)) newest = index;
    if (isTurn === true) isAwaited = true;
    if (speaker === 'assistant') isAwaited = false;
  });
  return newest;
}

/**
 * Finds all that a model will read in a chat, in any format that we know or none. Throws a `GuardException` past a
 * limit or on a cycle. It does not enter a `data` slot, so whoever walks one applies the limits there. The messages
 * that are `known` give no slots, and are rebuilt as they are.
 */
export function* readChatInSteps(
  messages: readonly object[],
  limits: Limits,
  { known, trustsSignatures = true }: Reading = {},
): Pausable<Chat> {
  const { kinds: before = [], toolNames = new Map<string, string>() } = known ?? {};
  const walker = new Walker(messages, limits, shapesFor, toolNames);
  function readMessage(given: object, message: number): Known['kinds'][number] & { rebuild: Rebuild } {
    const node = asSent(given);
    const place = { parent: undefined, key: message };
    if (isNode(node) || (isRecord(node) && 'lc_kwargs' in node)) {
      const { shape, speaker, isTurn } = kindOf(node);
      return {
        speaker,
        isTurn,
        rebuild: walker.node(node, shape, place, { walker, message, trustsSignatures, author: speaker, speaker }),
      };
    }
    const rebuild =
      walker.slot('data', node, place, { walker, message, trustsSignatures, author: 'user', speaker: 'user' }) ??
      (() => node);
    return { speaker: 'user', isTurn: 'perhaps', rebuild };
  }
  const read: ReturnType<typeof readMessage>[] = [];
  for (const given of messages.slice(before.length)) {
    if (endsStep(read.length)) yield;
    read.push(readMessage(given, before.length + read.length));
  }
  const kinds = before.concat(read.map(({ speaker, isTurn }) => ({ speaker, isTurn })));
  return {
    slots: walker.slots,
    known: { kinds, toolNames },
    newest: findNewest(kinds),
    turnCount: kinds.reduce((count, { isTurn }) => count + Number(Boolean(isTurn)), 0),
    rebuild: (changed) => [...messages.slice(0, before.length), ...read.map(({ rebuild }) => rebuild(changed))],
  };
}

export const readChat = (messages: readonly object[], limits: Limits): Chat =>
  withoutPauses(readChatInSteps(messages, limits));
