/** The value of a JSON text, or `undefined` if it is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Some frameworks keep a call's arguments as JSON text. */
export const parseArguments = (args: unknown): unknown => (typeof args === 'string' ? (parseJson(args) ?? args) : args);
