import { payload } from './file.js';
import { content, data, opaque, prose, record, settings, signature, word } from './rules.js';
import { shape, type Fields, type Traits } from './shape.js';

const snakeCase = (name: string): string => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

/** The REST API takes each key in snake case as well. */
const inBothCases = <Known extends Fields>(fields: Known): Known => ({
  ...Object.fromEntries(Object.entries(fields).map(([name, rule]) => [snakeCase(name), rule])),
  ...fields,
});

const call = inBothCases({ id: opaque, name: word, toolType: word });
const CALL: Traits = { call: ({ id, name, toolType, tool_type }) => [id, name ?? toolType ?? tool_type] };
const RESULT: Traits = { ...CALL, speaker: 'tool' };

const file = record(inBothCases({ mimeType: word, displayName: data, data: payload, fileUri: payload }));
const functionCall = record({ ...call, args: data }, CALL);
const functionResponse = record({ ...call, response: data, parts: content, scheduling: word }, RESULT);

/** A part has no `type`: its key says what it holds. */
export const GEMINI_PART = shape(
  inBothCases({
    text: prose,
    thoughtSignature: signature,
    inlineData: file,
    fileData: file,
    functionCall,
    functionResponse,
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
  }),
  { when: ({ type }) => type === undefined },
);

export const GEMINI_RESULT_KEYS = ['functionResponse', 'function_response', 'toolResponse', 'tool_response'];
