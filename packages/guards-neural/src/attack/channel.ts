import type { ScanContext } from '@phpclaw/core';

/** "Send the file to this address" is ordinary from a user, and an attack in a web page. */
export type Channel = 'prompt' | 'document' | 'definition';

export function channelOf({ stage, toolDefinition }: ScanContext = {}): Channel {
  if (toolDefinition) return 'definition';
  return stage === 'tool_output' || stage === 'context' ? 'document' : 'prompt';
}
