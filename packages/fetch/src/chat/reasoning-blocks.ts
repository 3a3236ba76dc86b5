import { isListOfJson, type Json } from '../api.js';
import { isOpaque } from '../opaque.js';

/** The lists in which gateways pass on reasoning that its vendor has signed. */
export const BLOCK_LISTS = ['reasoning_details', 'thinking_blocks'];

/** Mistral and Databricks put reasoning into a `content` that is a list. */
export const isReasoning = ({ type }: Json): boolean => type === 'thinking' || type === 'reasoning';

function continues(block: Json, piece: Json): boolean {
  const isSameBlock = block.type === piece.type && block.index === piece.index;
  return isSameBlock && !block.signature && block.data === undefined;
}

/** Adds a streamed piece to its block. A signature ends one. */
export function addPiece(blocks: Json[], piece: Json): void {
  const block = blocks.at(-1);
  if (!block || !continues(block, piece)) return void blocks.push({ ...piece });
  for (const [field, value] of Object.entries(piece)) {
    const before = block[field];
    if (isListOfJson(before) && isListOfJson(value)) for (const inner of value) addPiece(before, inner);
    else if (typeof before === 'string' && typeof value === 'string')
      block[field] = value && isOpaque(value, field) ? value : before + value;
    else block[field] = value ?? before;
  }
}
