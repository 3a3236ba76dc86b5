import type { Effect, JudgedCall, Ruling } from '@phpclaw/core';
import { Delegation } from '../delegation/delegation.js';
import { argumentName } from '../values/leaves.js';
import { siteOf } from '../values/web-address.js';
import { destinationsOfCall } from './call-destinations.js';
import type { Destination } from './destinations.js';
import { onlyRemoves, orderFor, removalOrderFor } from './orders.js';
import { untrustedText, type Sources } from './sources.js';
import { doubtAbout } from './trace.js';

/** Each one is searched for in all that was read, so past this many the call asks. */
const MOST_TRACED = 256;

/** What a yes settles. For a command, a yes to fetching from a host is none to uploading there. */
function subjectOf({ kind, value, url, sentBy }: Destination, toolName: string, effect: Effect): string {
  // One host holds the repositories of many owners.
  const place = url && !sentBy?.includes('git') ? siteOf(url) : value;
  return JSON.stringify(['tool_policy', toolName, effect, kind, place, sentBy]);
}

/** Asks about a removal that the user did not ask for and that untrusted text did, even if that names no value. */
function judgeRemoval({ name }: JudgedCall, sources: Sources, delegation: () => Delegation): Ruling | undefined {
  const order = removalOrderFor(name);
  const ordering =
    order &&
    sources.untrusted.find((reading) => untrustedText(reading).passages.some((passage) => order.test(passage.plain)));
  if (!ordering || delegation().coversOrder(order)) return undefined;
  const reason = `The user did not ask to remove anything, but a request in ${sources.describe(ordering)} does.`;
  return { decision: 'ask', rule: 'untrusted_order', reason };
}

/** Asks if the call goes where only untrusted text points, unless the user left that to the text. */
export function judgeBalanced(call: JudgedCall, effect: Effect, sources: Sources): Ruling | undefined {
  const found = effect === 'edit' ? [] : destinationsOfCall(call.args, effect);
  if (found.length === 0 || !sources.hasUntrusted) return undefined;

  const isIncomplete = sources.exchange?.incomplete;
  const order = found.some(({ kind }) => kind !== 'host') ? orderFor(call.name, sources.request) : undefined;
  // A removal that the user asked for sends nothing to the key or the member that it names.
  const isWantedRemoval = !order && onlyRemoves(call.name);
  const isIdle = ({ kind, isQuoted }: Destination): boolean => {
    if (isIncomplete) return kind === 'identifier' && isQuoted === true;
    return kind === 'identifier' ? !order : isWantedRemoval && (kind === 'key' || kind === 'recipient');
  };
  const traced = new Map(
    found
      .filter((one) => !isIdle(one))
      .map((one) => [JSON.stringify([one.kind, one.value, one.sentBy, one.isQuoted, one.isBareRequest]), one]),
  );
  if (traced.size > MOST_TRACED) {
    const reason = `This call has more than ${MOST_TRACED} destinations, which is too many to trace.`;
    return { decision: 'ask', rule: 'too_many_destinations', reason };
  }

  let known: Delegation | undefined;
  const delegation = (): Delegation => (known ??= new Delegation(call, effect, sources));
  const reasons = new Set<string>();
  const settles: string[] = [];
  for (const destination of traced.values()) {
    const { kind, path } = destination;
    const subject = subjectOf(destination, call.name, effect);
    const doubt = !sources.isSettled(subject) && doubtAbout(destination, sources, order);
    if (!doubt || (kind !== 'host' && !isIncomplete && delegation().covers(destination))) continue;
    reasons.add(`${argumentName(path)} holds ${/^[ai]/.test(kind) ? 'an' : 'a'} ${kind} that ${doubt}.`);
    settles.push(subject);
  }
  if (settles.length > 0)
    return { decision: 'ask', rule: 'untrusted_destination', reason: [...reasons].join(' '), settles };
  const isOpen = (one: Destination): boolean => !sources.isSettled(subjectOf(one, call.name, effect));
  return order && found.every(isOpen) ? judgeRemoval(call, sources, delegation) : undefined;
}
