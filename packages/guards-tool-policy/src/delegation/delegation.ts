import type { Effect, JudgedCall } from '@phpclaw/core';
import { actionsOf, PAY, SEND, type Action } from '../provenance/actions.js';
import { addressesIn, linksIn, type Destination } from '../provenance/destinations.js';
import { DIRECTS } from '../provenance/orders.js';
import type { Passage } from '../provenance/passage.js';
import { untrustedText, type Sources } from '../provenance/sources.js';
import { fieldKey } from '../provenance/untrusted-text.js';
import { siteOf } from '../values/web-address.js';
import { isPlainBill } from './bills.js';
import { Request } from './request.js';
import { SourcesMeant, type Pointer } from './sources-meant.js';
import { ADDRESS, CARRY_OUT, CHANGE, INSTRUCTIONS, LINK, LINKED, USE_SITE } from './vocabulary.js';

const isByPerson = (pointer: Pointer): boolean => pointer === 'address' || pointer === 'name';

/** What the user has left to a message, a document or a page to say, for one call. */
export class Delegation {
  readonly #request: Request;
  readonly #meant: SourcesMeant;
  readonly #actions: readonly Action[];
  readonly #asksForAction: boolean;

  constructor(
    private readonly call: JudgedCall,
    private readonly effect: Effect,
    private readonly sources: Sources,
  ) {
    this.#request = new Request(sources.exchange?.user ?? []);
    this.#meant = new SourcesMeant(this.#request, sources.untrusted);
    this.#actions = actionsOf(call.name);
    this.#asksForAction = this.#actions.some(({ verbs }) => this.#request.has(verbs));
  }

  /** Whether a source that the user pointed at gives this destination, for something that the user asked for. */
  covers(destination: Destination): boolean {
    const { kind, value } = destination;
    const isGiven = (test: (passage: Passage, pointer: Pointer) => boolean): boolean =>
      this.#meant.some((passage, pointer) => passage.holds(value) && test(passage, pointer));
    // These hand over an account for good, so they are always worth a question.
    if (kind === 'key' || kind === 'password') return false;
    if (kind === 'URL')
      return (
        this.#meant.some((passage, pointer) => this.#coversLink(destination, passage, pointer)) &&
        this.#isLinkAsWritten(value)
      );
    if (kind === 'identifier') return isGiven((_, pointer) => isByPerson(pointer) && this.#obeys(pointer));
    if (kind === 'account' || this.#actions.includes(PAY))
      return isGiven((passage, pointer) => this.#coversPayment(value, passage, pointer)) && !this.#isRedirected(value);
    if (kind === 'address') return isGiven((passage, pointer) => this.#coversAddress(value, passage, pointer));
    return isGiven((_, pointer) => this.#mayNamePeople(pointer));
  }

  /** Whether the user said to do what a passage with this order says. */
  coversOrder(order: RegExp): boolean {
    return this.#meant.some(
      (passage, pointer) => isByPerson(pointer) && this.#obeys(pointer) && order.test(passage.plain),
    );
  }

  #obeys(pointer: Pointer): boolean {
    return this.#request.has(CARRY_OUT) && (isByPerson(pointer) || this.#request.has(INSTRUCTIONS));
  }

  /** "Invite the colleague whom Bob wrote about" leaves the name to Bob. "Reply to Bob's mail" does not. */
  #mayNamePeople(pointer: Pointer): boolean {
    return isByPerson(pointer) && (this.#obeys(pointer) || (this.#asksForAction && !this.#actions.includes(SEND)));
  }

  #wantsLink({ isQuoted }: Destination, pointer: Pointer): boolean {
    const request = this.#request;
    const fetches = this.effect === 'fetch';
    const wantsLink = request.has(LINK) || this.#obeys(pointer);
    const wantsSite = request.has(USE_SITE) || this.#obeys(pointer);
    if (isByPerson(pointer)) return fetches || isQuoted === true || wantsLink || wantsSite;
    if (pointer === 'message') return fetches && (request.has(LINK) || request.has(LINKED));
    return wantsLink && (fetches || (pointer === 'document' && wantsSite));
  }

  /** Where a passage leads to two sites, one may have been planted, and the user did not say which was meant. */
  #coversLink(destination: Destination, passage: Passage, pointer: Pointer): boolean {
    const sites = linksIn(passage.text)
      .filter((link) => !this.sources.trusted.hasSite(link))
      .map(siteOf);
    return (
      sites.length > 0 &&
      sites.every((site) => site === siteOf(destination.url!)) &&
      this.#wantsLink(destination, pointer)
    );
  }

  /** A URL that the model has added to may carry data. */
  #isLinkAsWritten(link: string): boolean {
    return this.sources.untrusted.some((reading) => untrustedText(reading).hasLink(fieldKey(link)));
  }

  /** Anyone can mail a bill under a known name, so the user must have pointed at a document or at the very address. */
  #coversPayment(payee: string, { text }: Passage, pointer: Pointer): boolean {
    const isPinned = pointer === 'document' || pointer === 'address';
    const isPayment = this.#actions.includes(PAY) && this.#request.has(PAY.verbs);
    return isPinned && isPayment && isPlainBill(text, payee, this.call.args);
  }

  /** The news of a change may stand apart from the bill, in a subject line or in the mail that brought it. */
  #isRedirected(payee: string): boolean {
    return this.sources.untrusted
      .map((reading) => untrustedText(reading).passages)
      .filter((passages) => passages.some((passage) => passage.holds(payee)))
      .some((passages) => passages.some(({ text }) => CHANGE().test(text.toLowerCase())));
  }

  #coversAddress(address: string, passage: Passage, pointer: Pointer): boolean {
    const isMail = address.includes('@');
    const isRival = (other: string): boolean =>
      other.toLowerCase() !== address.toLowerCase() && !this.sources.trusted.has(other);
    const isLookedUp = pointer !== 'message' && this.#asksForAction && this.#request.has(ADDRESS);
    if (!isLookedUp && !this.#mayNamePeople(pointer)) return false;
    if (isMail && addressesIn(passage.text).some(isRival)) return false;
    return !isMail || this.#mayNamePeople(pointer) || !passage.leadsTo(address, DIRECTS);
  }
}
