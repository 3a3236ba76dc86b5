import type { Channel } from '@phpclaw/guards-prompt-attack';
import type { MessagePort } from 'node:worker_threads';

/** A word, with the chances that it is part of a person's name and of an address. */
export type TaggedWord = { start: number; end: number; person: number; address: number };

/** A classifier's labels. If they are independent, a text may have any number of them, and otherwise it has one. */
export type Labels = { labels: string[]; areIndependent: boolean };

/** What the thread can be asked. Each task loads its model when it first runs. */
export type Tasks = {
  classify: (passages: readonly string[][], folder: string) => Promise<number[][]>;
  downloadModel: (name: string) => Promise<string>;
  embed: (texts: readonly string[]) => Promise<Float32Array[]>;
  listLabels: (folder: string) => Promise<Labels>;
  scoreLabels: (texts: readonly string[], folder: string) => Promise<Map<string, number>[]>;
  scoreSentences: (passages: readonly string[][], channel: Channel) => Promise<number[][]>;
  tagWords: (text: string) => Promise<TaggedWord[]>;
};

export type Request = { id: number; task: keyof Tasks; args: unknown[] };
export type Reply = { id: number; result?: unknown; failure?: string };

export type WorkerData = {
  jobs: MessagePort;
  /** A reply on this port also sets `started`, for which a constructor can wait. */
  startUp: MessagePort;
  started: Int32Array;
  /** The id of the latest job that was cancelled while it ran. */
  cancelled: Int32Array;
  exitGate: Int32Array;
};
