import type { Judge, Span } from '../judge.js';
import type { Head } from '../model/head.js';

/** What a text is: something said in a chat, or something that a tool gave. */
export type Channel = 'prompt' | 'document';

/** How one version of the model format reads a text. A released version never changes what it scores. */
export interface Scorer {
  /** `cutoff` is the threshold as a logit. */
  judge(channel: Channel, cutoff: number): Judge;
  /** Tells a request from content, and so how far a planted instruction runs. */
  tasks(): Head;
  /** Words that look like an attack and are none. The text is judged again without them. */
  excuses(text: string, channel: Channel): Span[];
}
