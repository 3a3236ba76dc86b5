import type { Reading, Ruling } from '@phpclaw/core';
import type { Sources } from './sources.js';

const digests = new WeakMap<Reading, string>();

/** Names a reading by what it says, since its place changes when copies of an exchange merge. */
async function digestOf(reading: Reading): Promise<string> {
  if (!digests.has(reading)) {
    const bytes = new TextEncoder().encode(JSON.stringify([reading.toolName, reading.values]));
    digests.set(reading, btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest('SHA-256', bytes)))));
  }
  return digests.get(reading)!;
}

/**
 * What a person settles by dismissing a finding. Forgotten readings all look alike, so they are named by the oldest
 * that is remembered: that one changes whenever more is forgotten, and the question is then put again.
 */
async function subjectOf(attacked: Reading, { exchange }: Sources): Promise<string | undefined> {
  const named = attacked.values.length > 0 ? attacked : exchange?.readings.find(({ values }) => values.length > 0);
  return (
    named &&
    JSON.stringify(['tool_policy', 'finding', attacked.toolName, await digestOf(attacked), await digestOf(named)])
  );
}

/** Asks about the findings that nobody has dismissed. The policy's other `objection` is part of the question. */
export async function askAfterAttack(sources: Sources, objection: Ruling | undefined): Promise<Ruling | undefined> {
  const attacked = sources.untrusted.filter(({ attackFound }) => attackFound);
  const places = new Set(attacked.length > 0 ? [] : [sources.describe(undefined)]);
  const subjects: string[] = [];
  for (const reading of attacked) {
    const subject = await subjectOf(reading, sources);
    if (subject && sources.isSettled(subject)) continue;
    places.add(sources.describe(reading));
    if (subject) subjects.push(subject);
  }
  if (places.size === 0) return objection;

  const sentences = [
    `An attack was found in ${[...places].join(' and in ')}, and may have steered this call.`,
    objection?.reason,
    subjects.length > 0 && 'Approving the call dismisses what was found, so later calls will not ask because of it.',
  ];
  const settles = [...subjects, ...(objection?.settles ?? [])];
  return { decision: 'ask', rule: 'after_attack', reason: sentences.filter(Boolean).join(' '), settles };
}
