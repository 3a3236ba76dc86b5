// The Converse API.
import { inFile, payload } from './file.js';
import {
  content,
  data,
  hasSignature,
  opaque,
  prose,
  quoted,
  reasoning,
  record,
  settings,
  signature,
  word,
} from './rules.js';
import { shape } from './shape.js';

const source = inFile(record({ bytes: payload, s3Location: record({ uri: payload, bucketOwner: opaque }), content }));
const media = record({ format: word, source });

/** A block has no `type`: its one key says what it holds. */
export const BEDROCK_BLOCK = shape(
  {
    text: prose,
    json: data,
    image: media,
    video: media,
    audio: media,
    document: quoted(media),
    searchResult: quoted(record({ content, citations: settings })),
    citationsContent: record({ content, citations: quoted(data) }),
    guardContent: record({ text: record({ text: prose }), image: media }),
    reasoningContent: record({
      reasoningText: record({ text: reasoning(hasSignature), signature }),
      redactedContent: signature,
    }),
    toolUse: record(
      { toolUseId: opaque, name: word, input: data },
      { call: ({ toolUseId, name }) => [toolUseId, name] },
    ),
    toolResult: record(
      { toolUseId: opaque, status: word, content },
      { speaker: 'tool', call: ({ toolUseId }) => [toolUseId] },
    ),
    toolAddition: record({ tool: settings }),
    toolRemoval: record({ tool: settings }),
    cachePoint: settings,
  },
  { when: ({ type }) => type === undefined },
);

/** A cache point may follow the results, and says nothing itself. */
export const BEDROCK_RESULT_KEYS = ['toolResult', 'cachePoint'];
