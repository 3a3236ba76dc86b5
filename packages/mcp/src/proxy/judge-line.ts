import { isUtf8 } from 'node:buffer';
import { exactJson } from '@phpclaw/core';
import type { Deliver, Gate } from '../gate.js';
import { INVALID_REQUEST, isRecord, type Decision } from '../json-rpc.js';
import { readMessage } from './read-message.js';

export type Outcome = { forward?: Buffer | string; reply?: string; unreadable?: boolean };

const TOO_DEEP = 'The message is nested too deeply to be passed on, so it was withheld.';

const decoder = new TextDecoder();

export const toLine = (message: unknown): string => `${exactJson.stringify(message)}\n`;

export const toOutcome = ({ forward, reply }: Decision): Outcome => ({
  forward: forward === undefined ? undefined : toLine(forward),
  reply: reply === undefined ? undefined : toLine(reply),
});

/** What to pass on for one line: its own bytes, unless it was cleaned or another parser might read it differently. */
export async function judgeLine(line: Buffer, gate: Gate, deliver: Deliver): Promise<Outcome> {
  // Without an object there is no message, however lenient the reader.
  if (!line.includes('{')) return { forward: line };
  let read: ReturnType<typeof readMessage>;
  try {
    read = readMessage(decoder.decode(line));
  } catch {
    return { unreadable: true };
  }
  const { value, isPlain } = read;
  const decision = await gate.judge(value, undefined, deliver);
  if (decision.forward === value && isPlain && isUtf8(line)) return { forward: line };
  try {
    return toOutcome(decision);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    const { id, method } = isRecord(value) ? value : {};
    return toOutcome(gate.refuse({ id: Array.isArray(id) ? null : id, method }, INVALID_REQUEST, TOO_DEEP));
  }
}
