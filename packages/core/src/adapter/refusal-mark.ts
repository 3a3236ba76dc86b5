// An adapter that cannot answer a tool call renames a refused one to a tool that nobody has, and the refusal travels in
// its arguments. It is then part of the history, and the adapter turns it back before the model reads it.
import { isRecord } from '../support/check-options.js';
import { parseArguments } from '../support/parse-json.js';

/** `input` is as the model wrote it, with its placeholders. */
export type Refusal = { toolName: string; input: string; reason: string };

const TOOL_NAME = 'phpclaw_refused';

export const RefusalMark = {
  toolName: TOOL_NAME,

  /** The arguments of the renamed call, as JSON. */
  write: ({ toolName, input, reason }: Refusal): string => JSON.stringify({ [TOOL_NAME]: { toolName, reason, input } }),

  /** Takes a call's arguments, as JSON or parsed. */
  read(args: unknown): Refusal | undefined {
    const parsed = parseArguments(args);
    const mark = isRecord(parsed) && parsed[TOOL_NAME];
    const isWhole = isRecord(mark) && ['toolName', 'input', 'reason'].every((key) => typeof mark[key] === 'string');
    return isWhole ? (mark as Refusal) : undefined;
  },
};
