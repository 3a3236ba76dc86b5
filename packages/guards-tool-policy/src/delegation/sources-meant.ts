import type { Reading } from '@phpclaw/core';
import { untrustedText } from '../provenance/sources.js';
import type { Passage } from '../provenance/passage.js';
import { wordsOf } from '../values/leaves.js';
import { addressOf, firstNameOf } from './authors.js';
import type { Request } from './request.js';
import { BILL, DOCUMENT, MESSAGE } from './vocabulary.js';

/** How the user pointed at a passage: by its sender's address or name, as any message, or as a document or a page. */
export type Pointer = 'address' | 'name' | 'message' | 'document' | 'page';

const TOOL_WORDS = {
  message: /^(?:e?mails?|gmail|inbox|messages?|channels?|chats?|threads?)$/,
  page: /^(?:web|webpage|website|page|browse|fetch|url)$/,
  document: /^(?:files?|documents?|docs?|pdf|attachments?|bills?|invoices?)$/,
};

/** What a tool reads, as its name says. A search or a list gives more than the one thing that the user meant. */
function mediumOf({ toolName = '' }: Reading): string | undefined {
  const words = wordsOf(toolName);
  const [medium] = Object.entries(TOOL_WORDS).find(([, known]) => words.some((word) => known.test(word))) ?? [];
  return medium === 'message' || !words.some((word) => word === 'search' || word === 'list') ? medium : undefined;
}

const passagesOf = (readings: readonly Reading[]): Passage[] =>
  readings.flatMap((reading) => untrustedText(reading).passages);

/** The untrusted passages that the user's request is about. A result in which an attack was found has none. */
export class SourcesMeant {
  readonly #meant: { passage: Passage; pointer: Pointer }[] = [];

  constructor(request: Request, readings: readonly Reading[]) {
    const from = (medium: string): Reading[] => readings.filter((reading) => mediumOf(reading) === medium);
    // A reading does not say where it was fetched, but the user's own pages come before those that they link to.
    this.#add(from('page').slice(0, request.pageCount), () => 'page');
    if (request.namesFile || request.has(DOCUMENT) || request.has(BILL)) this.#add(from('document'), () => 'document');
    if (request.authors.size > 0) this.#addByAuthors(from('message'), request.authors);
    else if (request.has(MESSAGE)) this.#add(from('message'), ({ author }) => (author ? 'message' : undefined));
  }

  some(test: (passage: Passage, pointer: Pointer) => boolean): boolean {
    return this.#meant.some(({ passage, pointer }) => test(passage, pointer));
  }

  #add(readings: readonly Reading[], pointerTo: (passage: Passage) => Pointer | undefined): void {
    for (const passage of passagesOf(readings.filter(({ attackFound }) => !attackFound))) {
      const pointer = pointerTo(passage);
      if (pointer) this.#meant.push({ passage, pointer });
    }
  }

  /** Anyone can call himself Ann, so of two Anns neither is taken for the one that the user meant. */
  #addByAuthors(readings: readonly Reading[], named: ReadonlySet<string>): void {
    const addressesByName = new Map([...named].map((name) => [name, new Set<string>()]));
    for (const { author } of passagesOf(readings))
      if (author) addressesByName.get(firstNameOf(author))?.add(addressOf(author));
    this.#add(readings, ({ author }) => {
      if (!author) return undefined;
      if (author.includes('@') && named.has(addressOf(author))) return 'address';
      return addressesByName.get(firstNameOf(author))?.size === 1 ? 'name' : undefined;
    });
  }
}
