import { GuardChain, GuardException, type Guard, type Match, type ScanContext, type Stage } from '@phpclaw/core';

export type Trial = {
  guard: Guard;
  text: string;
  context: ScanContext & { stage: Stage };
  blocks: boolean | undefined;
};

/** Each rule throws what is wrong. */
type Rule = (trial: Trial) => void | Promise<void>;

export async function blockOf({ guard, text, context }: Trial): Promise<GuardException | undefined> {
  try {
    await guard.scan(text, context);
    return undefined;
  } catch (error) {
    if (error instanceof GuardException) return error;
    throw new Error(`scan() threw ${error instanceof Error ? error.name : typeof error}, not a GuardException`, {
      cause: error,
    });
  }
}

export const matchesOf = ({ guard, text, context }: Trial): Match[] | undefined => guard.find?.(text, context);

function must(holds: boolean, otherwise: string): void {
  if (!holds) throw new Error(otherwise);
}

async function streamed(chain: GuardChain, chunks: string[], context: ScanContext): Promise<string | undefined> {
  let text = '';
  try {
    for await (const chunk of ReadableStream.from(chunks).pipeThrough(chain.filter(context))) text += chunk;
    return text;
  } catch (error) {
    if (error instanceof GuardException) return undefined;
    throw error;
  }
}

const SHORTEST_PRIVATE = 24;
const MOST_SPLITS = 200;

export const RULES: Record<string, Rule> = {
  async verdict(trial) {
    const block = await blockOf(trial);
    must(trial.blocks === undefined || trial.blocks === Boolean(block), block ? 'it was blocked' : 'it was allowed');
    must(
      trial.text.length < SHORTEST_PRIVATE || !block?.message.includes(trial.text),
      'the error repeats the scanned text',
    );
  },

  offsets({ guard, text, context }) {
    // A chain refuses a match that has no rule or lies outside the text.
    const verdict =
      guard.find &&
      new GuardChain().register(guard, 0, { stages: { [context.stage]: 'redact' } }).inspectSync(text, context);
    must(!verdict?.allowed || !text.isWellFormed() || verdict.text.isWellFormed(), 'a match splits a surrogate pair');
  },

  async agreement(trial) {
    const found = matchesOf(trial)?.length;
    if (found === undefined) return;
    must(found > 0 || !(await blockOf(trial)), 'scan() blocks, but find() finds nothing');
    must(found === 0 || trial.blocks !== false, 'find() finds something in a text that is allowed');
  },

  async chunking({ guard, text: sample, context }) {
    if (!guard.pending || sample.length > 2000) return;
    const chain = new GuardChain().register(guard, 0, { stages: { output: guard.find ? 'redact' : 'block' } });
    const text = `Before it. ${sample} After it.`;
    const atOutput: ScanContext = { ...context, stage: 'output' };
    const whole = await chain.inspect(text, atOutput);
    const halves = Array.from({ length: Math.min(text.length, MOST_SPLITS) }, (_, at) => [
      text.slice(0, at),
      text.slice(at),
    ]);
    for (const chunks of [text.split(''), ...halves]) {
      must(
        (await streamed(chain, chunks, atOutput)) === (whole.allowed ? whole.text : undefined),
        'a stream gives another result than the whole text; pending() lets go too early',
      );
    }
  },
};
