/** Code in a document. `lead` is the prose that introduces it, and `heading` the title of its section. */
export type Code = {
  source: string;
  offset: number;
  /** A block's first word, such as `bash`. Inline code has none. */
  language?: string;
  /** Marked with `!`, for the agent to run as it loads the file. */
  isRun: boolean;
  lead: string;
  heading: string;
};

const FENCE = /^[\s>]*(`{3,}|~{3,})(?:\s*([^\s`~]+)(?:\s[^`]*)?)?$/;
const INLINE = /(!?)`([^`]+)`/g;
const LEAD_LENGTH = 300;

export function* findCode(text: string): Generator<Code> {
  let [heading, lead, offset] = ['', '', 0];
  let block: { fence: string; language: string; start: number } | undefined;
  const close = ({ language, start }: NonNullable<typeof block>): Code => {
    return { source: text.slice(start, offset), offset: start, language, isRun: language === '!', lead, heading };
  };

  for (const line of text.split('\n')) {
    const [, fence, language = ''] = FENCE.exec(line.trimEnd().slice(0, LEAD_LENGTH)) ?? [];
    if (block && fence?.startsWith(block.fence) && language === '') {
      yield close(block);
      block = undefined;
    } else if (!block && fence) block = { fence, language: language.toLowerCase(), start: offset + line.length + 1 };
    else {
      if (!block && line.startsWith('#')) heading = line.slice(0, LEAD_LENGTH);
      for (const { 1: mark, 2: source = '', index } of line.matchAll(INLINE)) {
        const isRun = mark === '!' && !/\S/.test(line[index - 1] ?? '');
        const before = line.slice(Math.max(0, index - LEAD_LENGTH), index);
        // The agent does not know blocks from prose when it looks for what to run.
        if (isRun || !block)
          yield { source, offset: offset + index, isRun, lead: /\p{L}/u.test(before) ? before : lead, heading };
      }
      if (!block && line.trim() !== '' && !(lead.endsWith(':') && /^\s*[-*] +`/.test(line)))
        lead = line.trim().slice(-LEAD_LENGTH);
    }
    offset += line.length + 1;
  }
  if (block) yield close(block);
}
