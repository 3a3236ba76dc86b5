import type { Steps } from '../engine/drive.js';
import type { Inspection } from '../engine/inspection.js';
import type { Verdict } from '../engine/verdict.js';
import { readChatInSteps } from '../formats/read-chat.js';
import type { Pausable } from '../support/pausable.js';
import { hostsIn } from '../text/hosts.js';
import { ChatPieces, systemOf } from './add-chat.js';

/** Cleans a chat, and remembers nothing of who said what. */
export function inspectChat<Message>(
  inspection: Inspection,
  messages: readonly Message[],
  trustSystem: boolean,
): Steps<Verdict<{ messages: Message[] }>> {
  const { policy, vault } = inspection;
  function* gather(): Pausable<() => { messages: Message[] }> {
    const chat = yield* readChatInSteps(messages as readonly object[], policy.limits, {
      trustsSignatures: trustSystem,
    });
    const pieces = new ChatPieces(inspection, chat, trustSystem);
    yield* pieces.add();
    if (trustSystem) for (const host of systemOf(chat.slots).flatMap(hostsIn)) vault.open().note('hosts', host);
    return () => ({ messages: pieces.cleaned() as Message[] });
  }
  return inspection.run(gather, { messages: [...messages] });
}
