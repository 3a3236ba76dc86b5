import { isAbsolute, resolve } from 'node:path';
import { checkName, ConfigError } from '@phpclaw/core';
import { isJson, type Json, type Protocol, type Step } from '../agents/agent.js';
import { AGENT_NAMES, PROTOCOLS } from '../agents/protocols.js';
import { judge, signed } from './judge.js';
import { openSession, type Place } from './open-session.js';

export type HookOptions = {
  /** A configuration file, laid over the user's. */
  config?: string;
  /** Where the agent started the hook. By default the working directory. */
  cwd?: string;
  /** Catalogues further guards. It is called only if the configuration cannot be used without it. */
  catalogueMore?: () => Promise<unknown>;
};

/** What to print, and the status to exit with. `error` is for standard error. */
export type HookAnswer = { output: Json | undefined; error?: string; status: 0 | 2 };

/** An agent lets a call run once its hook has timed out, so a hook gives up well before that. */
const DEADLINE_SECONDS = 30;
/** A session that has read this much is likely to go on. */
const READINGS_UNDER_WAY = 4;

function parseEvent(input: string): Json {
  let event: unknown;
  try {
    event = JSON.parse(input);
  } catch {
    // The parser's own message would quote the event.
  }
  if (!isJson(event)) throw new Error('Standard input is not a JSON object. A hook is started by the agent.');
  return event;
}

function stepOf({ events }: Protocol, event: Json): Step | undefined {
  const { hook_event_name: name } = event;
  if (typeof name !== 'string' || !Object.hasOwn(events, name))
    throw new Error('"hook_event_name" is missing, or is not an event of this agent. Run "phpclaw protect" again.');
  return events[name]!(event);
}

function placeOf(agent: string, protocol: Protocol, event: Json, { config, cwd = process.cwd() }: HookOptions): Place {
  const session = protocol.session(event);
  if (typeof session !== 'string' || session === '') throw new Error('The event does not name its session.');
  const folder = (given: unknown): string | undefined =>
    typeof given === 'string' && isAbsolute(given) ? given : undefined;
  const project = folder(protocol.project(event, cwd)) ?? folder(event.cwd) ?? cwd;
  return { id: `${agent} ${session}`, cwd: folder(event.cwd) ?? project, project, config: config && resolve(config) };
}

async function judgeStep(
  place: Place,
  step: Step,
  { catalogueMore }: HookOptions,
): Promise<{ answer: Json | undefined; isUnderWay: boolean }> {
  const session = await openSession(place).catch(async (error: unknown) => {
    if (!(error instanceof ConfigError) || !catalogueMore) throw error;
    await catalogueMore();
    return openSession(place);
  });
  const answer = await judge(session, step);
  return { answer, isUnderWay: session.exchange.view().readings.length >= READINGS_UNDER_WAY };
}

function inTime<Result>(work: Promise<Result>): Promise<Result> {
  let timer: NodeJS.Timeout;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error(`It took over ${DEADLINE_SECONDS} seconds.`)), DEADLINE_SECONDS * 1000);
  });
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}

export async function answerHere(
  agent: string,
  input: string,
  options: HookOptions,
): Promise<HookAnswer & { isUnderWay?: boolean }> {
  checkName('agent', agent, AGENT_NAMES);
  const protocol = PROTOCOLS[agent];
  let step: Step | undefined;
  try {
    const event = parseEvent(input);
    step = stepOf(protocol, event);
    const judged = step && (await inTime(judgeStep(placeOf(agent, protocol, event, options), step, options)));
    return { output: judged?.answer ?? protocol.silence(step), status: 0, isUnderWay: judged?.isUnderWay };
  } catch (cause) {
    const error = signed('The guards could not judge this, so it is denied.', (cause as Error).message);
    // A result is withheld by what is printed, which the status 2 would have an agent ignore.
    return { output: step?.deny(error) ?? protocol.refuse(error), error, status: step ? 0 : 2 };
  }
}
