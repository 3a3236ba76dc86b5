import { cleans, type Action } from '../findings/finding.js';
import type { Entry } from './entry.js';

/** What a text is to the request. Its stage says which action a guard has; its role says whether that applies. */
export type Role =
  /** A message, a tool's result, retrieved text, a reply, or the arguments of a call that came from outside. */
  | 'new'
  /** The newest message again, at a later step of a request that was admitted. */
  | 'repeated'
  /** A user's earlier turn. Whatever would block is redacted. */
  | 'earlier'
  /** An earlier turn that claims to be the model's. Whatever would block is redacted. */
  | 'assistant'
  /** An earlier turn that is known to have passed the guards. */
  | 'admitted'
  /** Memory or skill text that is also part of an augmented message. */
  | 'inlined'
  /** The arguments of the model's own call. */
  | 'call'
  /** Part of a tool's definition. Whatever would be cut out refuses the tool. */
  | 'definition';

type When = (entry: Entry) => boolean;

const always: When = () => true;
const never: When = () => false;
const unlessRawInput: When = ({ traits }) => !traits.rawInput;
const unlessReadWithMessage: When = ({ readsAugmented }) => !readsAugmented;
const ifItChecksModelCalls: When = ({ checksModelCalls }) => checksModelCalls;
const ifItFindsAttacks: When = ({ traits }) => traits.findsAttacks;

/** Whether a guard acts: one that redacts or masks, one that blocks or monitors, and one that does so once per request. */
// prettier-ignore
const TABLE: Record<Role, readonly [cleans: When, judges: When, judgesOnce: When]> = {
  new:        [always,                always,                always],
  repeated:   [always,                always,                never],
  earlier:    [always,                always,                never],
  assistant:  [always,                unlessRawInput,        never],
  admitted:   [always,                never,                 never],
  inlined:    [unlessReadWithMessage, unlessReadWithMessage, unlessReadWithMessage],
  call:       [ifItChecksModelCalls,  ifItChecksModelCalls,  ifItChecksModelCalls],
  definition: [ifItFindsAttacks,      always,                always],
};

/** What a guard does to a text of this role, given its action at the text's stage. */
export function actionFor(entry: Entry, role: Role, action: Action | false): Action | false {
  // A reply may hold values that were masked on their way in from a tool or from memory, and then restored.
  const holdsReplies = role === 'assistant' || role === 'admitted';
  if (holdsReplies && !cleans(action) && (entry.actions.tool_output === 'mask' || entry.actions.context === 'mask'))
    return 'mask';
  return action && TABLE[role][cleans(action) ? 0 : entry.traits.runsOnce ? 2 : 1](entry) && action;
}
