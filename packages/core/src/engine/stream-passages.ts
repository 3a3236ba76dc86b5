import type { ScanContext } from '../contract/contract.js';
import { cleans, type Found, type Match } from '../findings/finding.js';
import { GuardException } from '../findings/guard-exception.js';
import type { Entry } from './entry.js';

/** The first passages are single sentences, so that the reply starts soon. Later ones grow to this, to save calls. */
const USUAL_LENGTH = 320;
/** A text with no end of a sentence is cut after this much. */
const LONGEST = 800;

const SENTENCE_END = /[.!?…।؟]["'”’»)*_]{0,3}\s|[。！？\n]/g;
const SPACE = /\s/g;

const isAsync = (method: unknown): boolean => Object.prototype.toString.call(method) === '[object AsyncFunction]';

/** Whether a guard has to wait for its answer, and so is not asked at every chunk of a stream. */
export function readsPassages({ guard, traits, actions }: Entry): boolean {
  if (traits.runsOnce) return false;
  if (traits.findsLater || traits.cleanedOnly) return true;
  return !guard.pending && !cleans(actions.output) && isAsync(Reflect.get(guard, 'scan'));
}

function lastEndOf(pattern: RegExp, text: string): number {
  let end = 0;
  for (const { index, 0: found } of text.matchAll(pattern)) end = index + found.length;
  return end;
}

/** How much of the held text makes a passage, or 0 if it is too early to tell. */
export function passageLength(held: string, released: number): number {
  const shortest = Math.max(1, Math.min(released / 2, USUAL_LENGTH));
  if (held.length < shortest) return 0;
  const end = lastEndOf(SENTENCE_END, held);
  if (end >= shortest) return end;
  if (held.length < LONGEST) return 0;
  const space = lastEndOf(SPACE, held);
  return space >= shortest ? space : held.length;
}

/** The matches that reach into the text from `from` on, as offsets into that. */
function after<Span extends Match>(from: number, matches: readonly Span[]): Span[] {
  return matches
    .filter(({ end }) => end > from)
    .map((match) => ({ ...match, start: Math.max(match.start - from, 0), end: match.end - from }));
}

/** The entry for one stream. Its guard is shown each passage after the one before, so that no cut hides anything from it. */
export function withPassageBefore(entry: Entry): Entry {
  const { guard } = entry;
  let before = '';
  let wasFlagged = false;

  function extend(passage: string): [text: string, from: number] {
    const text = before + passage;
    before = passage.length > 2 * LONGEST ? passage.slice(-LONGEST).replace(/^[\uDC00-\uDFFF]/, '') : passage;
    return [text, text.length - passage.length];
  }

  async function scan(passage: string, context?: ScanContext): Promise<void> {
    // Only a guard that monitors reads on after a finding, and it should report that once.
    if (wasFlagged) [before, wasFlagged] = ['', false];
    const [text, from] = extend(passage);
    try {
      await guard.scan(text, context);
    } catch (error) {
      wasFlagged = true;
      if (error instanceof GuardException) error.findings = after(from, error.findings);
      throw error;
    }
  }

  async function findAsync(passage: string, context?: ScanContext): Promise<Found[]> {
    const [text, from] = extend(passage);
    return after(from, await guard.findAsync!(text, context));
  }

  const traits = { ...entry.traits, tidies: false, findsLater: true };
  return { ...entry, traits, guard: { scan, findAsync, protects: guard.protects } };
}
