import { isUtf8 } from 'node:buffer';
import type { Gate } from '../gate.js';
import { parse, stringify } from './exact-json.js';

type Outcome = { forward?: Buffer | string; reply?: string; unreadable?: boolean };

const decoder = new TextDecoder();

export const toLine = (message: unknown): string => `${stringify(message)}\n`;

/** What to pass on for one line: its own bytes, unless it was cleaned or another parser might read it differently. */
export async function judgeLine(line: Buffer, gate: Gate): Promise<Outcome> {
  // Without an object there is no message, however lenient the reader.
  if (!line.includes('{')) return { forward: line };
  const text = decoder.decode(line);
  let parsed: ReturnType<typeof parse>;
  try {
    parsed = parse(text);
  } catch {
    return { unreadable: true };
  }
  const { forward, reply } = await gate.judge(parsed.value);
  const outcome = { reply: reply === undefined ? undefined : toLine(reply) };
  if (forward === undefined) return outcome;
  // Some readers end a line at a bare carriage return.
  const isPlain = !parsed.repeatsKey && !text.trimEnd().includes('\r') && isUtf8(line);
  return { ...outcome, forward: forward === parsed.value && isPlain ? line : toLine(forward) };
}
