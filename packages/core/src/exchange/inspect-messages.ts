import { checkContext } from '../contract/check-context.js';
import type { Steps } from '../engine/drive.js';
import { Inspection } from '../engine/inspection.js';
import type { Policy } from '../engine/policy.js';
import { blockedVerdict, type Verdict } from '../engine/verdict.js';
import { isRecord } from '../support/check-options.js';
import type { ScanContext } from '../contract/contract.js';
import { Chat } from './chat.js';

export type ChatContext = Omit<ScanContext, 'stage'> & {
  /** `false` treats system messages as earlier turns. Use it for a chat that a client sent. */
  trustSystem?: boolean;
};

export function* inspectMessages<Message>(
  policy: Policy,
  messages: readonly Message[],
  chatContext: ChatContext = {},
): Steps<Verdict<{ messages: Message[] }>> {
  checkContext(chatContext);
  const { trustSystem = true, ...context } = chatContext;
  const given: unknown = messages;
  if (!Array.isArray(given) || !given.every(isRecord)) {
    throw new TypeError("A chat is a list of messages such as { role: 'user', content: 'Hello' }.");
  }
  const inspection = new Inspection(policy, { ...context, stage: 'input' });
  let chat: Chat | undefined;
  const block = yield* inspection.run(() => (chat = new Chat(given, inspection, trustSystem)).pieces);
  const { vault, report } = inspection;
  if (block) return blockedVerdict(block, report.findings);
  // Monitor mode lets a chat past a limit through, uncopied.
  return { allowed: true, messages: (chat?.cleaned() ?? given) as Message[], vault, findings: report.findings };
}
