import { GuardCatalogue, type Guard, type Match } from '@phpclaw/core';
import { warnOnce } from './warn-once.js';

const MAX_CHARS = 2000;
const LEAD_CHARS = 500;
/** Read on either side of the excerpt, so that a value which it cuts through is still recognised. */
const MARGIN_CHARS = 16_000;

/** By key, the options that together find the most. */
const MASKERS: Record<string, object[]> = { pii_detection: [{}, { extended: true }], secrets: [{}] };
/** Guards whose own findings are private. The application may have given them patterns that the ones above lack. */
const FINDS_PRIVATE_TEXT = [...Object.keys(MASKERS), 'names'];

type Span = Pick<Match, 'start' | 'end'>;

let maskers: Guard[] | undefined;

// The application's chain is no use here: it may lack these guards, or have stopped before they ran.
function findMaskers(): Guard[] | undefined {
  if (maskers) return maskers;
  const entries = GuardCatalogue.entries().filter(({ key }) => Object.hasOwn(MASKERS, key));
  if (entries.length < Object.keys(MASKERS).length) return undefined;
  return (maskers = entries.flatMap((entry) => MASKERS[entry.key]!.map((given) => new entry.class(given as never))));
}

const shift = <Kind extends Span>(span: Kind, by: number): Kind => ({
  ...span,
  start: span.start + by,
  end: span.end + by,
});

function starOut(text: string, spans: Span[]): string {
  const units = text.split('');
  for (const { start, end } of spans) units.fill('*', Math.max(start, 0), Math.max(end, 0));
  return units.join('');
}

/**
 * The part of a blocked text around its first finding, with personal data and secrets starred out. Stars keep the
 * length, so a finding stands at its own offsets less `message_offset`. Without the means to mask, there is no text.
 */
export function maskBlockedText(
  text: string,
  guardKey: string,
  findings: readonly Span[],
): { message: string; message_offset: number; message_length: number } | undefined {
  try {
    const guards = findMaskers();
    if (!guards) {
      warnOnce(
        'Blocked text is not sent, because it cannot be masked. Import "phpclaw", or catalogue @phpclaw/guards-pii and @phpclaw/guards-secrets.',
      );
      return undefined;
    }
    const start = Math.max(0, Math.min((findings[0]?.start ?? 0) - LEAD_CHARS, text.length - MAX_CHARS));
    const from = Math.max(0, start - MARGIN_CHARS);
    const surroundings = text.slice(from, start + MAX_CHARS + MARGIN_CHARS);
    const spans = [
      ...guards.flatMap((guard) => guard.find!(surroundings)).map((match) => shift(match, from - start)),
      ...(FINDS_PRIVATE_TEXT.includes(guardKey) ? findings.map((finding) => shift(finding, -start)) : []),
    ];
    const message = starOut(text.slice(start, start + MAX_CHARS), spans).toWellFormed();
    return { message, message_offset: start, message_length: text.length };
  } catch {
    warnOnce('A blocked text was not sent, because masking it failed.');
    return undefined;
  }
}
