import { payload } from './file.js';
import { content, data, each, json, opaque, prose, record, settings, shaped, signature, word } from './rules.js';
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

export const CHAT_TOOL_CALL = shape(
  {
    id: opaque,
    function: functionCall,
    custom: record({ name: word, input: data }),
    // Gemini's compatible endpoint.
    extra_content: record({ google: record({ thought_signature: signature }) }),
  },
  {
    call: ({ id, name, function: called, custom }) => {
      const tool = called ?? custom;
      return [id, isNode(tool) ? tool.name : name];
    },
  },
);

export const CHAT_MESSAGE = {
  role: word,
  name: data,
  content,
  refusal: prose,
  reasoning_content: prose,
  audio: record({ id: opaque, data: opaque, transcript: prose }),
  function_call: functionCall,
  tool_calls: each(shaped(CHAT_TOOL_CALL)),
  tool_call_id: opaque,
};
