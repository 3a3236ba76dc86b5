import { chat } from '../chat/api.js';
import { completions } from '../completions/api.js';
import { unguardable } from '../errors.js';
import { gemini } from '../gemini/api.js';
import { messages } from '../messages/api.js';
import type { Outgoing } from '../outgoing.js';
import { responses } from '../responses/api.js';
import { compaction } from '../responses/compaction.js';
import { createMessageBatch, uploadFile } from './batch-requests.js';
import { downloadResults, retrieveBatch } from './batch-results.js';
import { embeddings } from './embeddings.js';
import type { Plan, Planner } from './endpoint.js';
import { countTokens, createCache, embedContents } from './gemini.js';
import { modelCall, tokenCount } from './model-call.js';
import { checkUrl, other } from './other.js';
import { create, retrieve, retrieveResponse, update } from './stored.js';

// Anthropic's client for Bedrock takes a `fetch` too, so its user would think that these were guarded.
const bedrock: Planner = () =>
  Promise.reject(unguardable("Bedrock's requests are signed. Use @phpclaw/ai-sdk or @phpclaw/langchain"));

/** By the end of the path, on any host. The first that fits decides. */
const ROUTES: readonly (readonly [method: string, path: RegExp, planner: Planner])[] = [
  ...[chat, responses, messages, completions, compaction, gemini].map(
    (api) => ['POST', api.path, modelCall(api)] as const,
  ),
  ['POST', /\/messages\/count_tokens$|\/anthropic\/models\/count-tokens:rawpredict$/i, tokenCount(messages)],
  ['POST', /\/responses\/input_tokens$/i, tokenCount(responses)],
  ['POST', /\/(?:embeddings|moderations)$/i, embeddings],
  ['POST', /:(?:count|compute)tokens$/i, countTokens],
  [
    'POST',
    /:(?:embedcontent|batchembedcontents)$|\/(?:text|gemini)-[\w-]{0,20}embedding[^/]{0,40}:predict$/i,
    embedContents,
  ],
  ['POST', /\/cachedcontents$/i, createCache],
  ['POST', /\/messages\/batches$/i, createMessageBatch],
  ['POST', /\/files$/i, uploadFile],
  ['POST', /\/(?:conversations|batches)$/i, create],
  ['POST', /\/conversations\/([^/]+)(?:\/items)?$/i, update],
  ['POST', /\/model\/[^/]+(?:\/[^/]+)?\/invoke(?:-with-response-stream)?$/i, bedrock],
  ['GET', /\/conversations\/([^/]+)(?:\/items(?:\/[^/]+)?)?$/i, retrieve],
  ['GET', /\/responses\/([^/]+)\/input_items$/i, retrieve],
  ['GET', /\/responses\/([^/]+)$/i, retrieveResponse],
  ['GET', /\/batches(?:\/[^/]+)?$/i, retrieveBatch],
  ['GET', /\/batches\/([^/]+)\/results$/i, downloadResults],
  ['GET', /\/files\/([^/]+)\/content$/i, downloadResults],
];

/** Decides what becomes of a request, or rejects with the reason why it must not be sent. */
export async function planFor(request: Outgoing): Promise<Plan> {
  const route = ROUTES.find(([method, path]) => method === request.method && path.test(request.path));
  const [, path, planner = other] = route ?? [];
  const plan = await planner(request, path?.exec(request.path)?.[1] ?? '');
  // Only now has the body been read, from which a `guards` function may pick the chain.
  await checkUrl(request, route === undefined).catch((error: unknown) => {
    plan.step?.fail(error);
    throw error;
  });
  return plan;
}
