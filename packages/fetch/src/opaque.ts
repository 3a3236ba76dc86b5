// What a reply may hold that is not text. Every other string is checked, so a field that a vendor adds is safe.

const WORD = /^[a-z][a-z_.-]{0,63}$/i;
const TOKEN = /^[\w+/=.:~|-]+$/;
const NAME = /^[\w+/.:@() -]{1,200}$/;
const MEDIA_URL = /^data:(?:image|audio|video)\/[\w.+-]+;base64,[\w+/=-]*$/;

const WORDS = `role status object finish_reason native_finish_reason stop_reason reason service_tier inference_geo speed
  phase channel severity category probability overwrittenThreshold finishReason blockReason modality trafficType
  modelStage serviceTier`;

const IDS = `id type format item_id call_id tool_use_id file_id container_id request_id response_id responseId
  system_fingerprint obfuscation created_by toolset_name server_name createTime expires_at`;

/** Signed, encrypted or binary. With a dot, a name counts only within that field. */
const BYTES = `signature thought_signature thought_signatures thoughtSignature encrypted_content encrypted_index
  reasoning_opaque fallback_credit_token resumption.token continuationToken googleMapsWidgetContextToken
  partial_image_b64 audio.data`;

const MODELS = 'model modelVersion recommended_model provider';

const named = (names: string, form: RegExp): [string, RegExp][] => names.split(/\s+/).map((name) => [name, form]);

const FORMS = new Map([...named(WORDS, WORD), ...named(IDS, TOKEN), ...named(BYTES, TOKEN), ...named(MODELS, NAME)]);

/** Whether a string passes unread. It must have both the name and the form: a sentence is no id, wherever it stands. */
export function isOpaque(text: string, name: string, parentName = ''): boolean {
  const form = FORMS.get(name) ?? FORMS.get(`${parentName}.${name}`) ?? MEDIA_URL;
  return text === '' || form.test(text);
}

/** Fields that pass whole: the model's own tokens, and what Gemini's tools have found. */
export const UNREAD_FIELDS: ReadonlySet<string> = new Set([
  'logprobs',
  'prompt_logprobs',
  'logprobsResult',
  'groundingChunks',
  'searchEntryPoint',
  'urlContextMetadata',
]);
