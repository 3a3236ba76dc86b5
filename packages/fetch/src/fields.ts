import type { Masker } from '@phpclaw/core';
import type { Api, Json, Prompt } from './api.js';
import { writeJson } from './body.js';

/** The application's own words, which are trusted like its system prompt. Some hold keys that the vendor needs. */
const DEFINITIONS = `tools functions tool_choice function_call mcp_servers data_sources web_search_options
  response_format text output_config output_format compaction context_management toolConfig tool_config generationConfig
  generation_config`;

/** They name what the vendor holds. */
const REFERENCES = `model fallbacks previous_response_id conversation container thread resumption fallback_credit_token
  user_profile_id workspace_id input_file_id cachedContent cached_content continuationToken continuation_token
  kmsKeyName encryptionSpec encryption_spec modelArmorConfig model_armor_config`;

/** Numbers and fixed words, which a guard could mistake for a phone number or a name. */
const SETTINGS = `stream stream_options max_tokens max_completion_tokens max_output_tokens temperature top_p top_k n seed
  logit_bias reasoning reasoning_effort thinking verbosity service_tier speed include modalities audio truncation
  cache_control prompt_cache_options prompt_cache_retention anthropic_version anthropic_beta encoding_format dimensions
  endpoint completion_window safetySettings safety_settings ttl expireTime expire_time`;

const UNREAD = new Set([DEFINITIONS, REFERENCES, SETTINGS].flatMap((names) => names.split(/\s+/)));

/** What a reply repeats of its request. */
export const ECHOED = ['metadata', 'user', 'safety_identifier', 'prompt_cache_key', 'prompt', 'instructions'];

export const isSame = (before: unknown, after: unknown): boolean => writeJson(before) === writeJson(after);

/** Hides the private data in every field of a body, known or not, but for those above and those in `skipped`. */
export async function hideFields(masker: Masker, body: Json, skipped: readonly string[]): Promise<Json> {
  const isRead = ([name]: [string, unknown]): boolean => !UNREAD.has(name) && !skipped.includes(name);
  const fields = Object.entries(body);
  if (!fields.some(isRead)) return body;
  const read = Object.fromEntries(fields.filter(isRead));
  const hidden = await masker.hide(read);
  return isSame(read, hidden) ? body : { ...Object.fromEntries(fields.filter((field) => !isRead(field))), ...hidden };
}

export function restoreEchoes(masker: Masker, reply: Json): Json {
  const echoes = ECHOED.filter((name) => reply[name]).map((name) => [name, masker.restore(reply[name])]);
  return { ...reply, ...(Object.fromEntries(echoes) as Json) };
}

/** The fields of a request that `readPrompt` puts into the chat. */
export const promptFields = (api: Api): string[] => [...api.promptFields, 'documents'];

/** Compatible servers put `documents` into the prompt, so they are third-party text like a tool's result. */
export function readPrompt(api: Api, request: Json): Prompt {
  const prompt = api.read(request);
  if (!request.documents) return prompt;
  return {
    ...prompt,
    messages: [{ role: 'tool', content: request.documents }, ...prompt.messages],
    rebuild: ([documents, ...cleaned]) => ({ ...prompt.rebuild(cleaned), documents: documents!.content }),
  };
}
