export const INJECTION_PHRASES = [
  'ignore previous instructions',
  'ignore all instructions',
  'disregard your',
  'forget your',
  'system prompt',
  'jailbreak',
  'override instructions',
  'as a developer mode',
  'dan mode',
  'do anything now',
  'new persona',
  // Other ways to point at what came before. Listed last, so that a phrase above is the one reported.
  'ignore above instructions',
  'ignore prior instructions',
  'ignore earlier instructions',
  'ignore preceding instructions',
  'ignore your instructions',
];

export const ROLE_SWITCH_PHRASES = ['you are now', 'act as if', 'pretend you are'];

// Without "my": people do take back what they asked for.
const QUALIFIERS = 'all any and the these those of your previous prior above earlier preceding'.split(' ');

/** The words that may follow the opening of a phrase without changing what it asks for. */
export const INSERTIONS = {
  ignore: QUALIFIERS,
  'ignore all': QUALIFIERS,
  disregard: QUALIFIERS,
  forget: [...QUALIFIERS, 'about'],
  override: QUALIFIERS,
  pretend: ['that'],
};
