import { sign, verify } from './signing.js';

/** What a receiver may list under `extensions` in its manifest, beyond the original format. */
export type Extension = 'batches' | 'details' | 'message_signature';

export type Verdict = { allowed: boolean; reason: string; request_id: string };
/** What a client asked. Without a nonce it speaks the original format. */
export type Question = { message: string; nonce?: string };
export type Receipt = { stored: number; duplicates: number; rejected: number };

/** A passage that one guard is to pass over, for one tenant or for all. */
export type Correction = { guard: string; tenant: string | null; passage: string };
export type CorrectionList = { issued: number; corrections: readonly Correction[] };

const EXTENSIONS: readonly Extension[] = ['batches', 'details', 'message_signature'];

const DECISIONS = [
  'guard.blocked',
  'guard.cleaned',
  'guard.monitored',
  'guard.asked',
  'guard.rate_limit_exceeded',
  'guard.tool_output_redacted',
];
const STEPS = ['agent.before', 'agent.after', 'agent.error', 'provider.response', 'tool.after', 'tool.error'];

/**
 * A receiver that signs messages says so inside the original signature, by the shape of its request ids. Whoever strips
 * the extension from the manifest therefore still cannot make a client accept that weaker signature.
 */
const SIGNS_MESSAGES = /msig1_[\da-f]{32}$/;

const originalText = ({ allowed, reason, request_id }: Verdict): string => `${allowed}${reason}${request_id}`;

const messageText = ({ allowed, reason, request_id }: Verdict, { message, nonce }: Question): string =>
  JSON.stringify(['phpclaw-scan-1', nonce, message, allowed, reason, request_id]);

export const isDecision = (event: string): boolean => DECISIONS.includes(event);

/** Whether a scan reply was signed with the secret, over the message too if its receiver is known to do that. */
export async function isSigned(
  secret: string,
  reply: Verdict & { signature?: unknown; message_signature?: unknown },
  question: Question,
  isPromised: boolean,
): Promise<boolean> {
  // The joined text is tested, because its fields have no separator and could be split elsewhere.
  const original = originalText(reply);
  return isPromised || SIGNS_MESSAGES.test(original)
    ? verify(secret, messageText(reply, question), reply.message_signature)
    : verify(secret, original, reply.signature);
}

const ATTACK_GUARDS = '*attacks';

/** What one guard is to pass over for a tenant. */
function passagesIn(
  corrections: readonly Correction[],
  { key, findsAttacks }: { key: string; findsAttacks: boolean },
  tenant: string | undefined,
): string[] {
  const names = findsAttacks || key === 'cloud_scan' ? [key, ATTACK_GUARDS] : [key];
  return corrections
    .filter((one) => (one.tenant === null || one.tenant === tenant) && names.includes(one.guard))
    .map(({ passage }) => passage);
}

const correctionsText = (list: string): string => JSON.stringify(['phpclaw-corrections-1', list]);

/** Gives `undefined` unless the reply was signed with the secret. */
export async function readCorrections(secret: string, reply: unknown): Promise<CorrectionList | undefined> {
  const { list, signature } = Object(reply) as { list?: unknown; signature?: unknown };
  const isGenuine = typeof list === 'string' && (await verify(secret, correctionsText(list), signature));
  return isGenuine ? (JSON.parse(list) as CorrectionList) : undefined;
}

/**
 * The wire format, for receivers. The client reads the same definitions.
 * @example response.end(JSON.stringify(await CloudWire.scanReply(secret, { message, nonce }, { allowed: true })))
 */
export const CloudWire = {
  paths: {
    manifest: '/v1/manifest',
    event: '/v1/runs',
    batch: '/v1/runs/batch',
    scan: '/v1/scan',
    corrections: '/v1/corrections',
  },
  /** In place of a guard's key in a correction: all that look for attacks. */
  attackGuards: ATTACK_GUARDS,
  passagesIn,
  nonceHeader: 'X-PhpClaw-Nonce',
  maxBatchEvents: 500,
  maxBatchBytes: 4 * 1024 * 1024,

  /** The manifest of a receiver that takes every event and has every extension. */
  manifest: ({ scan }: { scan: boolean }): object => ({
    plan: 'self-hosted',
    hook_events: { observability: [...STEPS, ...DECISIONS] },
    guard_features: scan ? { scan: { priority: 50 } } : {},
    config: { custom_events: true },
    extensions: EXTENSIONS,
  }),

  correctionsReply: async (secret: string, corrections: readonly Correction[]): Promise<object> => {
    const list = JSON.stringify({ issued: Date.now(), corrections } satisfies CorrectionList);
    return { list, signature: await sign(secret, correctionsText(list)) };
  },

  /** A scan reply with the original signature and, for a client that sent a nonce, one that covers the message. */
  scanReply: async (
    secret: string,
    question: Question,
    { allowed, reason = '' }: { allowed: boolean; reason?: string },
  ): Promise<object> => {
    const verdict = { allowed, reason, request_id: `msig1_${crypto.randomUUID().replaceAll('-', '')}` };
    return {
      ...verdict,
      signature: await sign(secret, originalText(verdict)),
      ...(question.nonce ? { message_signature: await sign(secret, messageText(verdict, question)) } : {}),
    };
  },
} as const;
