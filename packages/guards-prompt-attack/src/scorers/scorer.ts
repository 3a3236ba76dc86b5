import type { ScanContext } from '@phpclaw/core';
import type { Excuse } from '../excuses/clauses.js';
import type { Judge } from '../judge.js';
import type { Head } from '../model/head.js';

/** What a text is: something said in a chat, something that a tool gave, or part of a tool's definition. */
export type Channel = 'prompt' | 'document' | 'definition';

export function channelOf(context: ScanContext | undefined): Channel {
  if (context?.toolDefinition) return 'definition';
  return context?.stage === 'tool_output' || context?.stage === 'context' ? 'document' : 'prompt';
}

/** How one version of the model format reads a text. A released version never changes what it scores. */
export type Scorer = {
  /** `cutoff` is the threshold as a logit. */
  judge: (about: { channel: Channel; toolName?: string }, cutoff: number) => Judge;
  /** Tells a request from content, and so how far a planted instruction runs. */
  tasks: () => Head;
  /** A suspected text is judged again without what these excuse. */
  excuses: (channel: Channel) => Excuse[];
};
