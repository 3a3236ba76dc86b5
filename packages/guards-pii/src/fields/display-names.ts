import type { Match } from '@phpclaw/core';
import { isRoleMailbox } from '@phpclaw/normalize';
import type { Source } from '../reading.js';
import { READERS } from './read-values.js';

const HEADER =
  'from|to|cc|bcc|reply[-_]?to|sender|von|an|de|\xE0|para|da|van|aan|od|do|\u043E\u0442|\u043A\u043E\u043C\u0443';
const HEADER_FIELD = new RegExp(`^(?:${HEADER})$`, 'i');
/** A header's value, with the lines that continue it. */
const HEADER_LINE = new RegExp(
  String.raw`((?:^[> *]{0,16}|["'])(?:${HEADER})["']? ?:[* ]{0,3})((?:[^\n]|\n(?=[ \t]+[^\n:]{1,200}(?:$|<))){1,4000})`,
  'gim',
);
const MAILBOX =
  /((?:^|[,;])[\s"'[]{0,16})((?<=")[^"<>@\n]{2,80}(?=")|[^\s"<>@,;:][^"<>@,;:\n]{0,79}?)"? ?<([^\s<>@]{1,64}@[^\s<>]{1,255})>/g;

/** The names in a mail's headers, as in `From: Mira Vale <mira@example.org>`. */
export function findDisplayNames({ view, field }: Source): Match[] {
  const { text } = view;
  if (!text.includes('@') || !/<[^\s<>@]{1,64}@/.test(text)) return [];
  const lists = HEADER_FIELD.test(field ?? '')
    ? [{ list: text, offset: 0 }]
    : Array.from(text.matchAll(HEADER_LINE), (header) => ({
        list: header[2]!,
        offset: header.index + header[1]!.length,
      }));
  return lists.flatMap(({ list, offset }) =>
    [...list.matchAll(MAILBOX)].flatMap(({ 1: lead, 2: name, 3: address, index }) => {
      if (isRoleMailbox(address!) || !READERS.person(name!, 'quoted')) return [];
      const start = offset + index + lead!.length;
      return [{ rule: 'person', ...view.span(start, start + name!.length) }];
    }),
  );
}
