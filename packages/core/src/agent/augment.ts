import { mostRelevant, wordsOf } from './relevance.js';

/** Text that is added to a message which shares a word with its description or tags. */
export type Skill = { name: string; description: string; tags?: readonly string[]; content: string };

export type Augmentation = {
  skills: Skill[];
  /** The text that is added, piece by piece, so that guards can clean each. */
  context: string[];
  /** Lays out the message with those pieces. */
  compose: (message: string, context: readonly string[]) => string;
};

export function augment(message: string, facts: Record<string, unknown>, allSkills: readonly Skill[]): Augmentation {
  const stored = Object.entries(facts).map(([key, value]) => ({
    key,
    text: typeof value === 'string' ? value : (JSON.stringify(value) ?? ''),
  }));
  const asked = stored.length + allSkills.length > 0 ? wordsOf(message, 3) : new Set<string>();
  const memories = mostRelevant(stored, asked, ({ text }) => wordsOf(text, 3));
  const skills = mostRelevant(
    allSkills.toSorted((a, b) => (a.name < b.name ? -1 : 1)),
    asked,
    ({ description, tags = [] }) => new Set([...wordsOf(description, 4), ...wordsOf(tags.join(' '), 3)]),
  );

  function compose(text: string, context: readonly string[]): string {
    const guides = context.slice(0, skills.length).map((content) => `${content}\n\n`);
    const lines = context.slice(skills.length).map((line) => `- ${line}\n`);
    const remembered = lines.length
      ? `[Context from memory]\nRelevant memory context:\n${lines.join('')}\n[User message]\n${text}`
      : text;
    return guides.length ? `[Skill context]\n${guides.join('')}[Message]\n${remembered}` : remembered;
  }

  const context = [...skills.map(({ content }) => content), ...memories.map(({ key, text }) => `${key}: ${text}`)];
  return { skills, context, compose };
}
