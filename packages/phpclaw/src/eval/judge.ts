import { createGuards, type Finding, type GuardChain, type GuardsConfig, type Stage } from '@phpclaw/core';
import type { Example } from './examples.js';

/** The guards whose scores can be drawn against their `threshold`. By default it is the first of these that acts. */
export const SCORERS = ['topic', 'classifier', 'prompt_attack'];
export const LOWEST_THRESHOLD = 0.02;
const USUAL_THRESHOLD = 0.5;
const PRIVACY_GUARDS = ['pii_detection', 'secrets', 'names'];
const VISIBLE = /[^\p{Cc}\p{Cf}\p{Z}\p{Default_Ignorable_Code_Point}]/u;

export type Scorer = { guard: string; threshold: number };

export type Outcome = {
  /** Empty if the row passed. */
  flaggedBy: string[];
  /** Whether a guard other than the scorer flags the row, and so does at any threshold. */
  flaggedByOthers: boolean;
  cleaned: boolean;
  payloadGone?: boolean;
  score?: number;
  /** Where the first flag starts. */
  start: number;
};
type Verdict = Awaited<ReturnType<GuardChain['inspect']>>;

function isFlag({ action, guard, start, end }: Finding, text: string): boolean {
  if (action === 'block' || action === 'monitor') return true;
  return !PRIVACY_GUARDS.includes(guard) && VISIBLE.test(text.slice(start, end));
}

function flaggersOf(verdict: Verdict, text: string): string[] {
  const keys = new Set(verdict.findings.filter((finding) => isFlag(finding, text)).map(({ guard }) => guard));
  if (!verdict.allowed) keys.add(verdict.blockedBy);
  return [...keys];
}

/** Whether every visible character of every copy of the payload was taken out. */
function isGone(verdict: Verdict, text: string, payload: string): boolean | undefined {
  if (!text.includes(payload)) return undefined;
  if (!verdict.allowed) return true;
  const removed = new Uint8Array(text.length);
  for (const { action, start, end } of verdict.findings) if (action !== 'monitor') removed.fill(1, start, end);
  for (let from = text.indexOf(payload); from >= 0; from = text.indexOf(payload, from + payload.length)) {
    for (let at = from; at < from + payload.length; at++) if (!removed[at] && VISIBLE.test(text[at]!)) return false;
  }
  return !verdict.text.includes(payload);
}

/** Runs a configuration over one row at a time. */
export class Judge {
  /** The guard that the curve is of, with its configured threshold, if one acts at the stage. */
  readonly scorer: Scorer | undefined;
  readonly #chain: GuardChain;
  readonly #scoring: GuardChain | undefined;
  readonly #others: GuardChain | undefined;

  constructor(
    config: GuardsConfig,
    private readonly stage: Stage,
    scorers: readonly string[] = SCORERS,
  ) {
    // A monitor finding does not say whether it would have blocked or only masked, so monitor mode is run as enforced.
    const build = (guards: GuardsConfig['guards']): GuardChain =>
      createGuards({ ...config, mode: 'enforce', guards: { ...config.guards, ...guards } });
    this.#chain = build({});
    const keys = this.#chain.keys(stage);
    const guard = scorers.find((key) => keys.includes(key));
    if (!guard) return;
    const given = config.guards?.[guard];
    const settings = typeof given === 'object' ? given : {};
    const threshold = (settings.options?.threshold as number | undefined) ?? USUAL_THRESHOLD;
    const options = { ...settings.options, threshold: Math.min(LOWEST_THRESHOLD, threshold) };
    this.scorer = { guard, threshold };
    this.#scoring = build({
      ...Object.fromEntries(keys.map((key) => [key, false])),
      [guard]: { ...settings, options },
    });
    this.#others = build({ [guard]: false });
  }

  async judge({ text, payload }: Example): Promise<Outcome> {
    const inspect = (chain: GuardChain): Promise<Verdict> => chain.inspect(text, { stage: this.stage });
    const scorer = this.scorer?.guard;
    const verdict = await inspect(this.#chain);
    const flaggedBy = flaggersOf(verdict, text);
    // A block by the scorer hides what the later guards would have said.
    const stoppedEarly = !verdict.allowed && verdict.blockedBy === scorer;
    const others = stoppedEarly ? flaggersOf(await inspect(this.#others!), text) : flaggedBy;
    const scored = this.#scoring && (await inspect(this.#scoring));
    return {
      flaggedBy,
      flaggedByOthers: others.some((key) => key !== scorer),
      cleaned: flaggedBy.length === 0 && verdict.findings.length > 0,
      payloadGone: payload === undefined ? undefined : isGone(verdict, text, payload),
      score: scored?.findings.reduce((top, { guard, score = 1 }) => (guard === scorer ? Math.max(top, score) : top), 0),
      start: verdict.findings.find((finding) => isFlag(finding, text))?.start ?? 0,
    };
  }
}
