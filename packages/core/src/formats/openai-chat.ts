import { payload } from './file.js';
import { content, data, each, json, opaque, prose, record, settings, shaped, signature, word } from './rules.js';
import { binary, hasSignature, reasoning } from './rules.js';
import { isNode, shape, type Rule, type Shapes } from './shape.js';

const cached = { prompt_cache_breakpoint: settings };

const imageLink = record({ url: payload, detail: word });

/** LangChain also takes the URL alone. */
const imageUrl: Rule = (value, ...at) => (isNode(value) ? imageLink : payload)(value, ...at);

export const CHAT_PARTS = {
  text: shape({ text: prose, ...cached }),
  refusal: shape({ refusal: prose }),
  image_url: shape({ image_url: imageUrl, ...cached }),
  input_audio: shape({ input_audio: record({ data: payload, format: word }), ...cached }),
  file: shape({ file: record({ file_data: payload, file_id: word, filename: data }), ...cached }),
} satisfies Shapes;

const functionCall = record({ name: word, arguments: json });

/** As Gemini's compatible endpoint has them, and as LiteLLM does. */
const geminiSignatures = {
  extra_content: record({ google: record({ thought_signature: signature }) }),
  provider_specific_fields: record({ thought_signature: signature, thought_signatures: each(signature) }),
};

export const CHAT_TOOL_CALL = shape(
  {
    id: opaque,
    function: functionCall,
    custom: record({ name: word, input: data }),
    ...geminiSignatures,
  },
  {
    call: ({ id, name, function: called, custom }) => {
      const tool = called ?? custom;
      return [id, isNode(tool) ? tool.name : name];
    },
  },
);

/** As OpenRouter passes on what its vendors sign or encrypt. */
export const reasoningDetails = each(
  record({ id: opaque, format: word, text: reasoning(hasSignature), summary: prose, data: signature, signature }),
);

export const CHAT_MESSAGE = {
  role: word,
  name: data,
  content,
  refusal: prose,
  reasoning_content: prose,
  reasoning_details: reasoningDetails,
  // LiteLLM keeps Anthropic's and OpenAI's reasoning in their own forms.
  thinking_blocks: content,
  reasoning_items: each(record({ id: opaque, summary: content, encrypted_content: signature })),
  ...geminiSignatures,
  audio: record({ id: opaque, data: binary, transcript: prose }),
  function_call: functionCall,
  tool_calls: each(shaped(CHAT_TOOL_CALL)),
  tool_call_id: opaque,
};
