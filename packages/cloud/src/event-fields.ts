const RUN = 'run_id';
const STEP = 'run_id parent_run_id';
const MODEL = 'provider model';
const CACHE = 'cache_read_tokens cache_write_tokens';
const MODE = 'streaming has_conversation';
const TOOL = 'tool_name tool_input';
const OUTCOME = `message prompt text response ${MODEL} iterations duration_ms tools_called ${CACHE} ${RUN} ${MODE} conversation_id`;
const MEMORY = `key namespace driver hit ttl ${STEP}`;

const FIELDS = {
  'agent.before': `message prompt ${RUN} ${MODE} conversation_id`,
  'agent.iteration': `iteration ${STEP}`,
  'agent.after': OUTCOME,
  'agent.max_iterations': OUTCOME,
  'agent.error': `message prompt error class ${RUN} ${MODE}`,
  'provider.request': `${MODEL} history_len tool_count ${STEP} streaming`,
  'provider.response': `${MODEL} type input_tokens output_tokens ${CACHE} ${STEP} streaming duration_ms`,
  'provider.retry': `${MODEL} attempt error iteration ${STEP}`,
  'provider.error': `${MODEL} error iteration ${STEP}`,
  'provider.cache_hit': `${MODEL} ${CACHE} ${STEP}`,
  'tool.before': `${TOOL} iteration ${STEP}`,
  'tool.after': `${TOOL} iteration tool_result ${STEP} duration_ms`,
  'tool.error': `${TOOL} error ${STEP}`,
  'tool.not_found': `${TOOL} available_tools ${STEP}`,
  'context.overflow': `history_length max_history_length ${MODEL} ${STEP}`,
  'request.allowed': `tool_name ${RUN}`,
  'guard.blocked': `reason ${STEP}`,
  'guard.rate_limit_exceeded': `caller_id count max_requests window_seconds ${STEP}`,
  'guard.tool_output_redacted': `tool_name pattern ${STEP}`,
  'guard.output_php_tag_removed': `tag ${STEP}`,
  'guard.output_function_redacted': `function ${STEP}`,
  'conversation.start': `conversation_id metadata ${STEP}`,
  'conversation.end': `conversation_id turn_count message prompt response text duration_ms ${RUN}`,
  'stream.start': `message prompt ${MODEL} ${RUN}`,
  'stream.end': `message prompt ${MODEL} duration_ms chars ${RUN}`,
  'stream.abort': `${MODEL} error ${RUN}`,
  'shell.exec': `command cmd_name ${STEP}`,
  'shell.denied': `command cmd_name reason file ${STEP}`,
  'memory.read': MEMORY,
  'memory.write': MEMORY,
  'memory.forget': MEMORY,
  'job.started': 'job_id message prompt',
  'job.completed': `job_id ${MODEL} iterations duration_ms tokens ${RUN}`,
  'job.failed': 'job_id error class',
  'skill.registered': 'key class label',
  'skill.loaded': 'skill_name skill_class',
  'skill.matched': `matched_skills matched_count message_excerpt ${STEP}`,
  'skill.not_matched': `message_excerpt available_skills ${STEP}`,
};

type Context = Record<string, unknown>;

const DERIVED: Record<string, (context: Context) => unknown> = {
  prompt: (context) => context.message,
  text: (context) => context.text ?? context.response,
  response: (context) => context.response ?? context.text,
  streaming: (context) => context.streaming ?? false,
  has_conversation: (context) => Boolean(context.conversation_id),
  payload: (context) => context,
};

const BODIES = new Map(Object.entries(FIELDS).map(([event, names]) => [event, names.split(' ')]));
const GENERIC = `${STEP} payload`.split(' ');

/** The fields of an event's body on the wire. Whatever else its context holds is not posted. */
export const fieldsOf = (event: string): readonly string[] => BODIES.get(event) ?? GENERIC;

export const readField = (context: Context, name: string): unknown =>
  DERIVED[name] ? DERIVED[name](context) : context[name];
