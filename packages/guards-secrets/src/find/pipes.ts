import { Cue } from '@phpclaw/normalize';
import { readValue, type Value } from '../read-value.js';
import type { Reading } from '../reading.js';
import { isStandIn } from './commands.js';

/** Programs and flags that read a password from their input. */
const READS_PASSWORD = String.raw`chpasswd|--password-stdin|--with-token|passwd --stdin|passwd \S{1,32} --stdin|sudo -S|--passphrase-fd[ =]0`;
const PRINTS = /\b(?:echo(?: -[ne]{1,2})?|printf(?: ["']?%s\s?["']?)?) /y;
const PRINTERS = new Cue(['echo ', 'printf ']);
const INTO_READER = new RegExp(String.raw`^["']? ?\|(?:[^\n|;&]|\\\r?\n)*?(${READS_PASSWORD})\b`);
const HERE_STRING = new RegExp(String.raw`<<< ?(?<=(${READS_PASSWORD})[^\n|;&]{0,72})`, 'g');
/** What may yet become a pipe into such a program. */
const UNFINISHED = /^["']? ?(?:\|(?:[^\n|;&]|\\\r?\n)*)?$/;
const LONGEST_PIPE = 200;
const SHORTEST = 6;

function judge(reading: Reading, { start, end, text }: Value, reader: string): void {
  const user = reader === 'chpasswd' ? text.indexOf(':') + 1 : 0;
  const password = text.slice(user).trimEnd();
  if (password.length >= SHORTEST && !isStandIn(password))
    reading.report('command_password', start + user, Math.min(end, start + user + password.length));
}

function beforePipe(value: Value): Value {
  const text = value.isQuoted ? value.text : value.text.split('|', 1)[0]!;
  return { ...value, text, end: value.start + text.length };
}

/** Passwords that are fed to a program, as in `echo VALUE | docker login --password-stdin`. */
export function findInPipes(reading: Reading): void {
  const { text } = reading;
  const hits = PRINTERS.in(text);
  for (let prints, from = 0; (prints = hits.next(PRINTS, from));) {
    from = prints.index + prints[0].length;
    const value = beforePipe(readValue(reading, from, 'word'));
    const after = text.slice(value.end, value.end + LONGEST_PIPE);
    const pipe = INTO_READER.exec(after);
    if (pipe) judge(reading, value, pipe[1]!);
    if (pipe) reading.hold(prints.index, value.end + pipe[0].length + 1);
    else if (after.length < LONGEST_PIPE && UNFINISHED.test(after)) reading.hold(prints.index);
  }
  if (!text.includes('<<<')) return;
  for (const { 0: sign, 1: reader, index } of text.matchAll(HERE_STRING))
    judge(reading, readValue(reading, index + sign.length, 'word'), reader!);
}
