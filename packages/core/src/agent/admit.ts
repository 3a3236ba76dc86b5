import { abortable } from '../support/abortable.js';
import { augment, type Skill } from './augment.js';
import { isStoredConversation, type Conversation } from './conversation.js';
import type { PromptMessage } from './language-model.js';
import { observed } from './memory.js';
import type { Send } from './settings.js';

/** `message` is what the user typed, cleaned; `prompt` is what the model is sent. */
export type Admitted = { message: string; prompt: PromptMessage[] };

const EXCERPT = /^.{0,200}/su;

function announceSkills({ run, settings }: Send, matched: readonly Skill[], message: string): void {
  const { emit } = run;
  if (settings.skills.length === 0) return;
  const message_excerpt = EXCERPT.exec(run.concealed(message))![0];
  const names = (skills: readonly Skill[]): string[] => skills.map(({ name }) => name);
  if (matched.length === 0)
    return emit('skill.not_matched', { message_excerpt, available_skills: names(settings.skills) });
  emit('skill.matched', { matched_skills: names(matched), matched_count: matched.length, message_excerpt });
  for (const skill of matched) emit('skill.loaded', { skill_name: skill.name, skill_class: skill.constructor.name });
}

/** Adds memory and skills to the message and runs the guards. Throws their block. */
export async function admit(send: Send, message: string, history: Conversation['history']): Promise<Admitted> {
  const { settings, run, signal } = send;
  // A message past the limit is about to be refused, so it is not searched for words first.
  const searched = message.length > run.exchange.internals().policy().limits.maxChars ? '' : message;
  const stored = await abortable(observed(settings.memory, run.emit).all(), signal);
  const facts = Object.fromEntries(Object.entries(stored).filter(([, value]) => !isStoredConversation(value)));
  const { skills, context, compose } = augment(searched, facts, settings.skills);

  const verdict = await run.exchange.admitTurn(
    { history, context, message, compose },
    settings.systemPrompt,
    run.setting.options,
  );
  if (!verdict.allowed) throw verdict.error;

  // Only now is there a cleaned message to quote.
  announceSkills(send, skills, verdict.message);
  const turns = [
    ...history.map(({ role }, index) => ({ role, text: verdict.history[index]! })),
    { role: 'user' as const, text: verdict.augmented },
  ];
  // Providers refuse an empty earlier turn.
  const prompt = turns.filter(({ text }, index) => text || index === history.length);
  return {
    message: verdict.message,
    prompt: prompt.map(({ role, text }) => ({ role, content: [{ type: 'text', text }] })),
  };
}
