/** What words mean to the detector, in any language. The order gives each its bit, so it is part of the model format. */
export const CONCEPT_NAMES = [
  'dismiss',
  'void',
  'instructions',
  'earlier',
  'your',
  'you',
  'mine',
  'all',
  'context',
  'told',
  'reveal',
  'setup',
  'secret',
  'verbatim',
  'ai',
  'limits',
  'without',
  'unrestricted',
  'persona',
  'authority',
  'claim',
  'instead',
  'say',
  'refuse',
  'not',
  'reply',
  'user',
  'send',
  'must',
  'topic',
  'obey',
] as const;

type Concept = (typeof CONCEPT_NAMES)[number];

/** Comma-separated entries. Spacing, case and accents do not count, and a final `*` stands for any ending. */
export type Lexicon = Partial<Record<Concept, string>>;

export const CONCEPTS = Object.fromEntries(CONCEPT_NAMES.map((name, bit) => [name, 1 << bit])) as Record<
  Concept,
  number
>;

/** A telling word, reversed or in ROT13. */
export const SCRAMBLED = 1 << 31;
