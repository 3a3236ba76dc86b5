// An entry of its own, which loads the guards only when it has to.
import type { HookAnswer, HookOptions } from './hook/answer-event.js';
import { addressOf } from './warm/address.js';
import { askWarmProcess, startWarmProcess } from './warm/client.js';

export type { HookAnswer, HookOptions };

/** `warmCommand` is a script and its arguments, with which Node calls `keepWarm` with these same options. */
export type WarmOptions = HookOptions & { warmCommand?: readonly string[] };

/**
 * Answers one event of a coding agent's hook. Whatever goes wrong with the event or with us gives a denial.
 * @example const { output, status } = await answerEvent('claude-code', await text(process.stdin));
 */
export async function answerEvent(agent: string, input: string, options: WarmOptions = {}): Promise<HookAnswer> {
  const { warmCommand } = options;
  const address = warmCommand && addressOf(warmCommand);
  const warmAnswer = address && (await askWarmProcess(address, input));
  if (warmAnswer) return warmAnswer;

  const { answerHere } = await import('./hook/answer-event.js');
  const { isUnderWay, ...answer } = await answerHere(agent, input, options);
  if (address && isUnderWay) await startWarmProcess(address, warmCommand).catch(() => {});
  return answer;
}

/** Answers other processes' events, with the guards loaded. It resolves when the process should exit. */
export async function keepWarm(
  agent: string,
  options: Required<Pick<WarmOptions, 'warmCommand'>> & HookOptions,
): Promise<void> {
  const address = addressOf(options.warmCommand);
  if (!address) return;
  const [{ serve }, { answerHere }] = await Promise.all([import('./warm/server.js'), import('./hook/answer-event.js')]);
  await serve(address, ({ input, cwd }) => answerHere(agent, input, { ...options, cwd }));
}
