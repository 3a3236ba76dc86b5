import type { Effect } from '@phpclaw/core';
import type { Shape } from './fields.js';

type Description = Shape & { summary: string; gives: 'Verdict' | 'Decision' | 'Redeemed' };

const EFFECTS: readonly Effect[] = ['read', 'fetch', 'edit', 'write'];

const conversation = { kind: 'a string', about: 'What an earlier step gave, or an id of your own.' } as const;
const id = { kind: 'a string', about: 'The same for a call and its result.' } as const;
const name = { kind: 'a string', about: "The tool's name." } as const;

export const STEPS = {
  admit: {
    summary: 'Judges and cleans what the user sends',
    fields: {
      conversation,
      text: { kind: 'a string', about: 'What the user typed.' },
      messages: { kind: 'a list', about: "A whole chat, in any vendor's format." },
      system: { kind: 'a string', about: 'A system prompt that is not among the messages.' },
      trustSystem: { kind: 'true or false', about: 'false treats system messages as earlier turns.' },
      rawResults: { kind: 'true or false', about: "The chat's results are as the tools gave them." },
      followUp: { kind: 'true or false', about: 'A later step of a request that has been counted.' },
    },
    oneOf: ['text', 'messages'],
    gives: 'Verdict',
  },
  context: {
    summary: 'Cleans retrieved text before it goes into a prompt',
    fields: { conversation, text: { kind: 'a string', about: 'The retrieved text.' } },
    required: ['text'],
    gives: 'Verdict',
  },
  toolCall: {
    summary: "Fills the real values into the model's call, and judges it",
    fields: {
      conversation,
      id,
      name,
      args: { kind: 'any value', about: 'As the model wrote them: an object, or JSON text.' },
      effect: { kind: EFFECTS, about: 'What the tool does, if the tool policy does not say.' },
      needsApproval: { kind: 'true or false', about: 'Asks a person even if no guard objects.' },
      incoming: { kind: 'true or false', about: 'The call is a request from outside.' },
    },
    required: ['name', 'args'],
    gives: 'Decision',
  },
  toolResult: {
    summary: 'Cleans what a tool gave before the model reads it',
    fields: {
      conversation,
      id,
      name,
      args: { kind: 'any value', about: 'For a call that toolCall has not seen.' },
      result: { kind: 'any value', about: 'What the tool gave.' },
    },
    required: ['name', 'result'],
    gives: 'Verdict',
  },
  reply: {
    summary: 'Checks what the model wrote, and restores its values',
    fields: {
      conversation,
      text: { kind: 'a string', about: "The model's answer." },
      value: { kind: 'any value', about: 'An answer that is an object or a list.' },
    },
    oneOf: ['text', 'value'],
    gives: 'Verdict',
  },
  redeem: {
    summary: "Takes a person's answer to a call that needs approval, once",
    fields: {
      conversation: { kind: 'a string', about: 'The conversation that is to remember a yes.' },
      ticket: { kind: 'a string', about: 'From phpclaw_pending, or from toolCall.' },
      approved: { kind: 'true or false', about: 'What the person answered.' },
      name: { kind: 'a string', about: 'The tool that the person was shown. A ticket for another is refused.' },
      args: { kind: 'any value', about: 'The arguments that the person was shown.' },
    },
    required: ['ticket', 'approved'],
    gives: 'Redeemed',
  },
} as const satisfies Record<string, Description>;

export type StepName = keyof typeof STEPS;

export const STEP_NAMES = Object.keys(STEPS) as StepName[];
