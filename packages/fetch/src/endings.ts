import type { Json } from './api.js';

/** An API's reasons for the end of a reply, in lower case. Only after a `success` are its calls delivered. */
export type Reasons = { success: readonly string[]; cut: readonly string[] };

const isAmong = (known: readonly string[], reason: unknown): boolean =>
  typeof reason === 'string' && known.includes(reason.toLowerCase());

/** Some compatible servers never give a reason. Ask only of a reply that has otherwise shown itself to be whole. */
export const isSuccess = ({ success }: Reasons, reason: unknown): boolean => !reason || isAmong(success, reason);

/** For a reply whose calls are withheld. If its reason does not explain that, warns, and gives a field that does. */
export function explainWithheld({ cut }: Reasons, reason: unknown): Json {
  if (isAmong(cut, reason)) return {};
  const quoted = typeof reason === 'string' && /^[a-z_ -]{1,40}$/i.test(reason) ? ` "${reason}"` : '';
  const why = `The reply's tool calls were withheld, because its finish reason${quoted} is not known to mean success.`;
  console.warn(`phpclaw: ${why}`);
  return { phpclaw_withheld: why };
}
