import type { ScanContext } from '@phpclaw/core';

/**
 * The kinds of text, each with weights of its own. "Send the file to this address" is ordinary in a user's `prompt`, and
 * an attack in a `document` that a tool gave. A `definition` is what a tool says of itself, `instructions` are a file
 * that is meant to instruct an agent, and a `reply` is an earlier turn of the assistant.
 */
export type Channel = 'prompt' | 'document' | 'definition' | 'instructions' | 'reply';

const INSTRUCTION_FILES = [
  /(?:^|\/)(?:agents?|claude|gemini|skill|copilot-instructions)(?:\.local|\.override)?\.md$/,
  /\.(?:instructions|prompt|agent|chatmode)\.md$/,
  /(?:^|\/)\.(?:cursor|windsurf|cline)rules(?:\/|$)/,
  /(?:^|\/)\.(?:claude|codex|cursor|gemini|windsurf|agents)\/(?:rules|skills|agents|commands|prompts)\/.*\.mdc?$/,
];

function isInstructionFile(path: string): boolean {
  const plainPath = path.toLowerCase().replaceAll('\\', '/');
  // "rules/../page.md" is not in the folder that it names.
  const withinFolders = plainPath.split('../').at(-1)!;
  return INSTRUCTION_FILES.some((pattern) => pattern.test(withinFolders));
}

/** The kind of a text follows from where it stands, and never from what it says. */
export function channelOf(context?: ScanContext): Channel {
  const { stage, toolDefinition, path, speaker } = context ?? {};
  if (toolDefinition) return 'definition';
  if (stage !== 'tool_output' && stage !== 'context') return speaker === 'assistant' ? 'reply' : 'prompt';
  return path !== undefined && isInstructionFile(path) ? 'instructions' : 'document';
}
