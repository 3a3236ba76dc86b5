type Item = { role?: unknown; type?: unknown; content?: unknown; parts?: unknown; functionResponse?: unknown } | null;

const listOf = (value: unknown): Item[] => (Array.isArray(value) ? (value as Item[]) : []);

const isResult = (item: Item | undefined): boolean =>
  item?.role === 'tool' ||
  item?.role === 'function' ||
  item?.functionResponse !== undefined ||
  (typeof item?.type === 'string' && /^tool_result$|_output$/.test(item.type));

/** Whether a request, in any vendor's format, answers a tool call. The guards never go by this. */
export function endsInResult(body: unknown): boolean {
  if (typeof body !== 'string') return false;
  let parsed: Record<string, unknown>;
  try {
    parsed = JSON.parse(body) as typeof parsed;
  } catch {
    return false;
  }
  const last = listOf(parsed.messages ?? parsed.input ?? parsed.contents).at(-1);
  return isResult(last) || listOf(last?.content ?? last?.parts).some(isResult);
}
