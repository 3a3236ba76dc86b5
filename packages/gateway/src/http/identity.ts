import type { IncomingMessage } from 'node:http';
import { GatewayError } from './errors.js';

export type Identity = { callerId?: string; tenant?: string; conversation?: string };

const LONGEST = 256;
/** As long as a UUID without its dashes. */
const UNGUESSABLE = 32;
/** Ignoring a header such as `x-phpclaw-tenant-id` would give the request other guards than its sender meant. */
const NEAR_MISS = /^x-phpclaw-(?!(?:caller|tenant|conversation)$)(?:cal|ten|conv)/;

function checkLength(name: string, value: string): string {
  if (value.length > 0 && value.length <= LONGEST) return value;
  throw new GatewayError('bad_request', `${name} must have 1 to ${LONGEST} characters.`);
}

function readHeader(request: IncomingMessage, name: string): string | undefined {
  if (request.headers[name] === undefined) return undefined;
  const [value = '', other] = request.headersDistinct[name]!;
  if (other !== undefined) throw new GatewayError('bad_request', `${name} is given twice. Send it once.`);
  // Node reads a header's bytes as Latin-1.
  const bytes = Buffer.from(value, 'latin1');
  const text = bytes.toString();
  return checkLength(name, Buffer.from(text).equals(bytes) ? text : value);
}

export function withConversation(identity: Identity, conversation: string | undefined): Identity {
  if (conversation === undefined) return identity;
  checkLength('The conversation', conversation);
  if (identity.callerId === undefined && conversation.length < UNGUESSABLE)
    throw new GatewayError(
      'caller_needed',
      `Without a caller, anyone who guesses a conversation's id gets its values. Send x-phpclaw-caller, or use a random id of at least ${UNGUESSABLE} characters.`,
    );
  return { ...identity, conversation };
}

export function readIdentity(request: IncomingMessage): Identity {
  const slip = Object.keys(request.headers).find((name) => NEAR_MISS.test(name));
  if (slip)
    throw new GatewayError(
      'bad_request',
      `Unknown header ${slip}. Did you mean x-phpclaw-caller, x-phpclaw-tenant or x-phpclaw-conversation?`,
    );
  const callerId = readHeader(request, 'x-phpclaw-caller');
  const tenant = readHeader(request, 'x-phpclaw-tenant');
  return withConversation({ callerId, tenant }, readHeader(request, 'x-phpclaw-conversation'));
}
