/** The start of an AI SDK or LangChain provider id, and its name in the GenAI conventions. The first match counts. */
const CONVENTIONAL: [prefix: string, name: string][] = [
  ['google.vertex', 'gcp.vertex_ai'],
  ['google-vertex', 'gcp.vertex_ai'],
  ['googlevertex', 'gcp.vertex_ai'],
  ['vertex', 'gcp.vertex_ai'],
  ['google', 'gcp.gemini'],
  ['gemini', 'gcp.gemini'],
  ['amazon-bedrock', 'aws.bedrock'],
  ['bedrock', 'aws.bedrock'],
  ['azure', 'azure.ai.openai'],
  ['mistral', 'mistral_ai'],
  ['xai', 'x_ai'],
];

/** The AI SDK names a provider with its API, as in "openai.chat". */
export function providerName(id: string): string {
  const lower = id.toLowerCase().replaceAll('_', '-');
  return CONVENTIONAL.find(([prefix]) => lower.startsWith(prefix))?.[1] ?? id.split('.')[0]!;
}
