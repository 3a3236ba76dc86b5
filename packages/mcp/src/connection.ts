import { Conversations } from './conversations.js';
import { Definitions } from './definitions.js';
import type { Settings } from './options.js';

/** What the two directions of one connection share. */
export class Connection {
  readonly conversations: Conversations;
  readonly definitions: Definitions;

  constructor(
    readonly settings: Settings,
    readonly report: (error: Error) => void,
  ) {
    this.conversations = new Conversations(settings);
    this.definitions = new Definitions(settings);
  }
}
