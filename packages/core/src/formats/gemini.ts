import { payload } from './file.js';
import { content, data, opaque, prose, record, settings, signature, word } from './rules.js';
import { shape, type Traits } from './shape.js';

const call = { id: opaque, name: word, toolType: word };
const CALL: Traits = { call: ({ id, name, toolType }) => [id, name ?? toolType] };
const RESULT: Traits = { ...CALL, speaker: 'tool' };

const file = record({ mimeType: word, mime_type: word, displayName: data, data: payload, fileUri: payload });
const functionCall = record({ ...call, args: data }, CALL);
const functionResponse = record({ ...call, response: data, parts: content, scheduling: word }, RESULT);

/** A part has no `type`: its key says what it holds. The REST API also takes the keys in snake case. */
export const GEMINI_PART = shape(
  {
    text: prose,
    thoughtSignature: signature,
    thought_signature: signature,
    inlineData: file,
    inline_data: file,
    fileData: file,
    functionCall,
    function_call: functionCall,
    functionResponse,
    function_response: functionResponse,
    toolCall: functionCall,
    toolResponse: functionResponse,
    executableCode: record({ id: opaque, language: word, code: data }),
    codeExecutionResult: record({ id: opaque, outcome: word, output: prose }, RESULT),
    audioTranscription: record({ text: prose }),
    mediaProcessing: word,
    mediaResolution: settings,
    videoMetadata: data,
    audioMetadata: data,
    speechMetadata: data,
    documentMetadata: data,
    spreadsheetMetadata: data,
    partMetadata: data,
  },
  { when: ({ type }) => type === undefined },
);

export const GEMINI_RESULT_KEYS = ['functionResponse', 'function_response', 'toolResponse'];
