/** Why a reply ended: in the vendor's own word, or as the AI SDK gives it. */
export type FinishReason = string | { unified?: string; raw?: string } | undefined;

// Joining a stream's chunks can join their reasons too.
const SUCCESS =
  /^(?:stop|stop_sequence|tool[_-](?:calls?|use)|function_call|end_turn|compaction|eos(?:_token)?|completed?|in_progress)+$/i;

/** A reply's calls may run only after a reason that is known to mean success, or where the model gives none. */
export function isCutShort(reason: FinishReason): boolean {
  if (typeof reason === 'object') return isCutShort(reason.unified === 'other' ? reason.raw : reason.unified);
  return reason ? !SUCCESS.test(reason) : false;
}
