// What the exchange itself has against a call. The model reads each reason, so it says what to do instead.
import type { Ruling } from '../contract/tool-call.js';
import type { Objection } from '../engine/inspect-call.js';

const objection = (decision: Ruling['decision'], rule: string, reason: string): Objection => ({
  source: { key: 'exchange', className: undefined },
  ruling: { decision, rule, reason },
});

export const UNRESOLVED = objection(
  'deny',
  'unresolved_placeholder',
  'The arguments hold a placeholder whose value is not known here. Read the text again, or ask the user for the value, and copy exactly the placeholder that you get then.',
);

export const CARRIES_CUT = objection(
  'deny',
  'carries_cut_text',
  'The arguments hold a [REDACTED] marker, which stands for text that was cut from what you read. Sending it would lose that text. Change only the parts around the marker, and do not rewrite the whole. In a new text, leave the marker out.',
);

export const UNNAMED_HOST = objection(
  'deny',
  'masked_value_in_url',
  'The arguments put a masked value into the URL of a host that neither the user nor the system prompt named.',
);

export const CHANGES_MEANING = objection(
  'deny',
  'masked_value_in_code',
  'A masked value holds signs that would change the meaning of this command or query. Make its placeholder a quoted string of its own, outside any nested command or script, or pass it as a parameter.',
);

export const SECRET_LEAVES = objection(
  'ask',
  'secret_leaves_source',
  'This call takes a masked secret to another place than the one it was read from. If it is only meant to change the file that holds the secret, read that file alone, and edit it under the same path.',
);

export const NEEDS_APPROVAL = objection('ask', 'needs_approval', "This tool needs a person's approval.");
