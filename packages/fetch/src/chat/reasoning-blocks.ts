import type { Json } from '../api.js';

/** The lists in which gateways pass on reasoning that its vendor has signed. */
export const BLOCK_LISTS = ['reasoning_details', 'thinking_blocks'];

const STREAMED_TEXTS = ['text', 'thinking', 'summary'];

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
    const isText = STREAMED_TEXTS.includes(field) && typeof before === 'string' && typeof value === 'string';
    block[field] = isText ? before + value : (value ?? before);
  }
}
