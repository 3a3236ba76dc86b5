import type { Discovery } from '@phpclaw/core/node';
import { escapeForTerminal } from '../terminal/escape.js';

export function skippedLines(skipped: Discovery['skipped']): string[] {
  return skipped.map((skip) => escapeForTerminal(`Skipped ${skip.package}: ${skip.reason}`));
}
