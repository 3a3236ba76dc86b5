/** Keeps a statement under both databases' limits on parameters, and a step short. */
export const CHUNK = 500;

export function* chunksOf<Row>(rows: readonly Row[]): Generator<Row[]> {
  for (let start = 0; start < rows.length; start += CHUNK) yield rows.slice(start, start + CHUNK);
}

export async function inChunks<Row, Result>(
  rows: readonly Row[],
  query: (chunk: Row[]) => Promise<Result[]>,
): Promise<Result[]> {
  const results: Result[][] = [];
  for (const chunk of chunksOf(rows)) results.push(await query(chunk));
  return results.flat();
}
