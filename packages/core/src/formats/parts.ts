import { AI_SDK_PARTS, UI_TOOL } from './ai-sdk.js';
import { ANTHROPIC_PARTS, SERVER_TOOL_RESULT } from './anthropic.js';
import { BEDROCK_BLOCK, BEDROCK_RESULT_KEYS } from './bedrock.js';
import { GEMINI_PART, GEMINI_RESULT_KEYS } from './gemini.js';
import { LANGCHAIN_PARTS } from './langchain.js';
import { CHAT_PARTS } from './openai-chat.js';
import { RESPONSES_PARTS } from './openai-responses.js';
import { isNode, type Shape, type Shapes } from './shape.js';

const TABLES: Shapes[] = [CHAT_PARTS, RESPONSES_PARTS, ANTHROPIC_PARTS, AI_SDK_PARTS, LANGCHAIN_PARTS];

/** Parts that are known by their keys, or by a pattern in their type. */
const OTHERS: Shape[] = [GEMINI_PART, BEDROCK_BLOCK, SERVER_TOOL_RESULT, UI_TOOL];

const BY_TYPE = new Map<unknown, Shape[]>();
for (const [type, known] of TABLES.flatMap((table) => Object.entries(table))) {
  // A tool may be named `call` or `result`, which gives its UI part the type of a model message's part.
  BY_TYPE.set(type, [...(BY_TYPE.get(type) ?? []), known, ...(type.startsWith('tool-') ? [UI_TOOL] : [])]);
}

/** The shapes that a part of this `type` may have. */
export const shapesFor = (type: unknown): readonly Shape[] => BY_TYPE.get(type) ?? OTHERS;

const RESULT_KEYS = [...GEMINI_RESULT_KEYS, ...BEDROCK_RESULT_KEYS];

export function isToolResult(part: unknown): boolean {
  if (!isNode(part)) return false;
  if (typeof part.type === 'string') return /tool[-_]result$/.test(part.type);
  return part.text === undefined && RESULT_KEYS.some((key) => isNode(part[key]));
}
