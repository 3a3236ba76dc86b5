const MAX_LINE_MIB = 128;

/** Each line with its ending, as bytes. Reads no further than the consumer has come. */
export async function* lines(source: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let parts: Buffer[] = [];
  let size = 0;
  for await (const chunk of source) {
    for (let start = 0; start < chunk.length;) {
      const afterBreak = chunk.indexOf('\n', start) + 1;
      const part = chunk.subarray(start, afterBreak || chunk.length);
      parts.push(part);
      start += part.length;
      size += part.length;
      if (size > MAX_LINE_MIB * 2 ** 20) throw new Error(`A message is over the limit of ${MAX_LINE_MIB} MiB.`);
      if (!afterBreak) break;
      yield Buffer.concat(parts);
      [parts, size] = [[], 0];
    }
  }
  if (size > 0) yield Buffer.concat(parts);
}
