import { checkOptions, GuardException, type Guard } from '@phpclaw/core';

export type MessageLengthOptions = {
  /** In code points. 40,000 by default. */
  maxLength?: number;
};

function hasMoreCodePoints(text: string, most: number): boolean {
  if (text.length <= most) return false;
  let offset = 0;
  for (let count = 0; count < most && offset < text.length; count++)
    offset += text.codePointAt(offset)! > 0xffff ? 2 : 1;
  return offset < text.length;
}

/**
 * Blocks a message that is too long. Memory, skills and tool arguments do not count.
 * @example new MessageLengthGuard({ maxLength: 2000 })
 */
export class MessageLengthGuard implements Guard {
  readonly rawInput = true;
  readonly promptOnly = true;
  readonly #maxLength: number;

  constructor(options: MessageLengthOptions = {}) {
    checkOptions('MessageLengthGuard', options, { maxLength: 'a positive integer' });
    this.#maxLength = options.maxLength ?? 40_000;
  }

  scan(message: string): void {
    if (!hasMoreCodePoints(message, this.#maxLength)) return;
    throw new GuardException(`Message exceeds the maximum allowed length of ${this.#maxLength} characters.`, {
      guardClass: this.constructor,
    });
  }
}
