import { checkOptions, ConfigError, STAGES, type Guard, type ScanContext, type Stage } from '@phpclaw/core';
import { blockOf, matchesOf, RULES, type Trial } from './rules.js';

export type GuardSamples = {
  /** Texts that the guard must block. */
  blocks: readonly string[];
  /** Texts that it must let through. */
  allows: readonly string[];
  /** `input` by default. */
  stage?: Stage;
  /** What the guard needs in its context, such as a `callerId` or keys of your own. */
  context?: ScanContext & Record<string, unknown>;
};

const AWKWARD = ['', ' ', '\uD83D', '\u0000', 'e\u0301'.repeat(40), '\uFDFA\u200D'.repeat(20), 'a'.repeat(10_000)];

// These change length when lower-cased, normalised or counted in code points, which shifts careless offsets.
const SHIFTING = '\u0130\u0130 \u{1F642} \uFB03. ';

const outcomeOf = async (trial: Trial): Promise<string> =>
  JSON.stringify([(await blockOf(trial))?.message, matchesOf(trial)]);

function checkShift(trial: Trial): void {
  const spansAfter = (prefix: string): string[] | undefined =>
    matchesOf({ ...trial, text: prefix + trial.text })
      ?.filter(({ end }) => end > prefix.length)
      .map(({ start, end }) => `${Math.max(0, start - prefix.length)} ${end - prefix.length}`);
  if (String(spansAfter(SHIFTING)) !== String(spansAfter('II x ffi. ')))
    throw new Error('they are not UTF-16 offsets into the text as given');
}

/**
 * Checks a guard against the contract, and rejects with one error that lists each broken rule.
 * @example await checkGuard(() => new ProfanityGuard(), { blocks: ['a badword'], allows: ['hello'] })
 */
export async function checkGuard(create: () => Guard, samples: GuardSamples): Promise<void> {
  checkOptions('checkGuard()', samples, {
    blocks: 'a list of non-empty strings',
    allows: 'a list of non-empty strings',
    stage: STAGES,
    context: 'an object',
  });
  const { blocks = [], allows = [], context = {}, stage = context.stage ?? 'input' } = samples;
  if (typeof create !== 'function' || blocks.length + allows.length === 0) {
    throw new ConfigError(
      'checkGuard() takes a function that makes the guard, and at least one text in "blocks" or "allows".',
    );
  }
  const cases = Object.entries({ blocks, allows, awkward: AWKWARD }).flatMap(([list, texts]) =>
    texts.map((text, index) => ({
      name: `${list}[${index}]`,
      text,
      blocks: list === 'awkward' ? undefined : list === 'blocks',
    })),
  );

  const veteran = create();
  async function checkState(trial: Trial): Promise<void> {
    // A guard that counts requests has state by design.
    if (veteran.oncePerRequest) return;
    const outcomes = [
      await outcomeOf(trial),
      await outcomeOf({ ...trial, guard: veteran }),
      await outcomeOf({ ...trial, guard: veteran }),
    ];
    if (new Set(outcomes).size > 1) throw new Error('earlier calls change the result');
  }

  const faults: string[] = [];
  for (const [rule, check] of [
    ...Object.entries(RULES),
    ['offsets', checkShift] as const,
    ['state', checkState] as const,
  ]) {
    for (const { name, ...sample } of cases) {
      try {
        await check({ ...sample, guard: create(), context: { ...context, stage } });
      } catch (error) {
        faults.push(`- ${rule}, on ${name}: ${(error as Error).message}`);
        break;
      }
    }
  }
  if (faults.length > 0) throw new Error(`The guard breaks the contract:\n${faults.join('\n')}`);
}
