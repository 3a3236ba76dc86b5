import { messageOf } from '../support/message-of.js';

/** The model could not be reached, or answered with an error. The provider's own error is the `cause`. */
export class ProviderException extends Error {
  override name = 'ProviderException';
  readonly code = 'provider_error';
  /** The HTTP status, when there was one. */
  readonly status: number | undefined;

  constructor(provider: string, cause: unknown) {
    const status = (cause as { statusCode?: number } | undefined)?.statusCode;
    super(`The provider ${provider} failed${status ? ` with status ${status}` : ''}: ${messageOf(cause)}`, { cause });
    this.status = status;
  }
}

/** The model was still calling tools on its last allowed turn. */
export class MaxIterationsException extends Error {
  override name = 'MaxIterationsException';
  readonly code = 'max_iterations';

  constructor(readonly maxIterations: number) {
    super(`The model gave no answer within ${maxIterations} iterations. Raise maxIterations() if the task needs more.`);
  }
}

/** A stored conversation that this release cannot read. It is left as it is. */
export class ConversationException extends Error {
  override name = 'ConversationException';
  readonly code = 'unreadable_conversation';
}
