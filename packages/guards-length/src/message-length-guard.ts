import { checkOptions, GuardException, type Guard } from '@phpclaw/core';

export type MessageLengthOptions = {
  /** In Unicode code points. Defaults to 40,000. */
  maxLength?: number;
};

function isLongerThan(text: string, codePoints: number): boolean {
  if (text.length <= codePoints) return false;
  let offset = 0;
  for (let seen = 0; seen < codePoints && offset < text.length; seen++) {
    offset += text.codePointAt(offset)! > 0xffff ? 2 : 1;
  }
  return offset < text.length;
}

/**
 * Blocks a message that is too long. It measures only what the user typed.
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
    if (typeof message !== 'string') throw new TypeError(`Guards scan a string, but got ${typeof message}.`);
    if (!isLongerThan(message, this.#maxLength)) return;
    throw new GuardException(`Message exceeds the maximum allowed length of ${this.#maxLength} characters.`, {
      guardClass: this.constructor,
    });
  }
}
