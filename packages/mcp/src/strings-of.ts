/** Without recursion, since a peer chooses the depth. */
export function* stringsOf(root: unknown): Generator<string> {
  const values = [root];
  for (const value of values) {
    if (typeof value === 'string') yield value;
    else if (typeof value === 'object' && value !== null) for (const child of Object.values(value)) values.push(child);
  }
}
