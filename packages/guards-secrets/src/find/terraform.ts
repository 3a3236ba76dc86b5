import { readValue } from '../read-value.js';
import type { Reading } from '../reading.js';
import { judgeField, shortestIn } from './named.js';

const VARIABLE = /\bvariable "([\w-]{1,64})"/g;
/** The default, or what shows that the block has none. */
const DEFAULT_OR_END = /^(?!\s*(?:\{|$))|^ \{ ?\}|\n\}|\bvariable "|[\n{][ \t]*(default)[ \t]*=[ \t]*(?=")/;
const LONGEST_BLOCK = 1000;

/** The default of a Terraform variable whose name says that it is secret. */
export function findInTerraform(reading: Reading): void {
  const { text } = reading;
  if (!text.includes('variable "')) return;
  for (const { 0: opening, 1: name, index } of text.matchAll(VARIABLE)) {
    if (!shortestIn(name!)) continue;
    const from = index + opening.length;
    const block = text.slice(from, from + LONGEST_BLOCK);
    const found = DEFAULT_OR_END.exec(block);
    if (!found && block.length < LONGEST_BLOCK) reading.hold(index);
    if (!found?.[1]) continue;
    const { start, end } = readValue(reading, from + found.index + found[0].length, 'field');
    reading.hold(index, end + 1);
    judgeField(reading, { name: name!, start, end });
  }
}
