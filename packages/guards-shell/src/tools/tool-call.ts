/** The names that a tool may have without its server's prefix, in lower case: `mcp_my_server_bash` may be `bash`. */
export function bareNames(name: string): string[] {
  const lowered = name.toLowerCase().replaceAll('-', '_').slice(-200);
  // Gemini joins server and tool with one underscore, so any of them may be the joint.
  const joints = /^mcp_(?!_)/.test(lowered) ? /[_:./]/g : /__|[:./]/g;
  return [lowered, ...[...lowered.matchAll(joints)].map(({ 0: joint, index }) => lowered.slice(index + joint.length))];
}

/** Some agents hand over the arguments as JSON text. */
export function parsedArguments(args: unknown): unknown {
  if (typeof args !== 'string' || !/^\s*\{\s*"/.test(args)) return args;
  try {
    return JSON.parse(args);
  } catch {
    return args;
  }
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Each value in the arguments, with the key that it stands under, in lower case. */
export function keyedValues(args: unknown): [key: string, value: unknown][] {
  const found: [string, unknown][] = [['', args]];
  const seen = new Set<unknown>();
  for (const [key, value] of found) {
    if (typeof value !== 'object' || value === null || seen.has(value)) continue;
    seen.add(value);
    for (const [name, inner] of Object.entries(value))
      found.push([Array.isArray(value) ? key : name.toLowerCase(), inner]);
  }
  return found;
}
