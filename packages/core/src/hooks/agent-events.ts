type Model = { provider: string; model: string };
type Cache = { cache_read_tokens: number; cache_write_tokens: number };
type ToolUse = { tool_name: string; tool_input: unknown };
type Stored = { key: string; namespace: string; driver: string };

export type AgentEvents = {
  'agent.before': { message: string };
  'agent.iteration': Model & { iteration: number; message: string; history: object[] };
  'agent.after': Model &
    Cache & { message: string; text: string; iterations: number; duration_ms: number; tools_called: string[] };
  'agent.max_iterations': Model & { message: string; max_iterations: number };
  'agent.error': { message: string; error: string; class: string };
  'provider.request': Model & { history_len: number; tool_count: number };
  'provider.response': Model &
    Cache & { type: 'text' | 'tool_use'; input_tokens: number; output_tokens: number; duration_ms: number };
  'provider.retry': Model & { attempt: number; error: string; iteration: number };
  'provider.error': Model & { error: string; iteration: number };
  'provider.cache_hit': Model & Cache;
  'provider.token': Model & { token: string };
  'tool.before': ToolUse & { iteration: number };
  'tool.after': ToolUse & { iteration: number; tool_result: unknown; duration_ms: number };
  'tool.error': ToolUse & { error: string };
  'tool.not_found': ToolUse & { available_tools: string[] };
  'conversation.start': { conversation_id: string; metadata: Record<string, unknown> };
  'conversation.end': {
    conversation_id: string;
    turn_count: number;
    message: string;
    response: string;
    duration_ms: number;
  };
  'stream.start': Model & { message: string };
  'stream.end': Model & { message: string; duration_ms: number; chars: number };
  'stream.abort': Model & { error: string };
  'memory.read': Stored & { hit: boolean };
  'memory.write': Stored & { ttl: number | null };
  'memory.forget': Stored;
  'skill.registered': { key: string; class: string; label: string };
  'skill.loaded': { skill_name: string; skill_class: string };
  'skill.matched': { matched_skills: string[]; matched_count: number; message_excerpt: string };
  'skill.not_matched': { message_excerpt: string; available_skills: string[] };
};
