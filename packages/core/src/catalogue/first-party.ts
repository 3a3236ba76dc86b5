/** The reserved keys and the package that owns each. Core knows them by name only. */
export const FIRST_PARTY: ReadonlyMap<string, string> = new Map([
  ['rate_limit', '@phpclaw/guards-rate-limit'],
  ['message_length', '@phpclaw/guards-length'],
  ['injection', '@phpclaw/guards-injection'],
  ['unicode', '@phpclaw/guards-unicode'],
  ['homoglyph', '@phpclaw/guards-injection'],
  ['role_switch', '@phpclaw/guards-injection'],
  ['code_injection', '@phpclaw/guards-code'],
  ['destructive_sql', '@phpclaw/guards-sql'],
  ['tool_output', '@phpclaw/guards-injection'],
  ['prompt_attack', '@phpclaw/guards-prompt-attack'],
  ['secrets', '@phpclaw/guards-secrets'],
  ['pii_detection', '@phpclaw/guards-pii'],
  ['tool_policy', '@phpclaw/guards-tool-policy'],
  ['links', '@phpclaw/guards-output'],
  ['prompt_leak', '@phpclaw/guards-output'],
]);
