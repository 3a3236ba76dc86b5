import type { Api, Json } from '../api.js';
import { responses } from './api.js';

/** OpenAI's compaction. Its reply is the user's own turns, and an encrypted summary of the rest. */
export const compaction: Api = {
  ...responses,
  path: /\/responses\/compact$/i,
  isFollowUp: true,
  checkEvents: undefined,
  async checkWhole(step, reply) {
    // The step keeps the masked values under each summary that it has seen.
    await step.check((reply.output as Json[]).filter(({ type }) => type === 'compaction'));
    const usage = reply.usage as { input_tokens?: number; output_tokens?: number } | undefined;
    await step.finish({ calls: [], tokens: { input: usage?.input_tokens, output: usage?.output_tokens } });
    return step.masker.restore(reply);
  },
};
