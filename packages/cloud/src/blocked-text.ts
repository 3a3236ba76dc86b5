import { findPrivate, starOut, type Span } from './conceal.js';
import { warnOnce } from './warn-once.js';

const MAX_CHARS = 2000;
const LEAD_CHARS = 500;
/** Read on either side of the excerpt, so that a value which it cuts through is still recognised. */
const MARGIN_CHARS = 16_000;

/** Guards whose own findings are private. The application may have given them patterns that ours lack. */
const FINDS_PRIVATE_TEXT = ['pii_detection', 'secrets', 'names'];

const shift = <Kind extends Span>(span: Kind, by: number): Kind => ({
  ...span,
  start: span.start + by,
  end: span.end + by,
});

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
    const start = Math.max(0, Math.min((findings[0]?.start ?? 0) - LEAD_CHARS, text.length - MAX_CHARS));
    const from = Math.max(0, start - MARGIN_CHARS);
    const found = findPrivate(text.slice(from, start + MAX_CHARS + MARGIN_CHARS));
    if (!found) {
      warnOnce(
        'Blocked text is not sent, because it cannot be masked. Import "phpclaw", or catalogue @phpclaw/guards-pii and @phpclaw/guards-secrets.',
      );
      return undefined;
    }
    const spans = [
      ...found.map((span) => shift(span, from - start)),
      ...(FINDS_PRIVATE_TEXT.includes(guardKey) ? findings.map((finding) => shift(finding, -start)) : []),
    ];
    const message = starOut(text.slice(start, start + MAX_CHARS), spans).toWellFormed();
    return { message, message_offset: start, message_length: text.length };
  } catch {
    warnOnce('A blocked text was not sent, because masking it failed.');
    return undefined;
  }
}
