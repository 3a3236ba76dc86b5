// What a decision's guard says about its text.

/** One text is often flagged by several of these, so a correction speaks to all. */
export const ATTACK_GUARDS = 'prompt_attack neural_attack injection role_switch homoglyph unicode tool_output'.split(
  ' ',
);

/** These judge a call, a count or a value, and never a passage. */
const ABOUT_NO_PASSAGE =
  'pii_detection secrets names rate_limit message_length limits tool_policy shell approval masking links prompt_leak'.split(
    ' ',
  );
const ABOUT_CONDUCT = ['topic', 'classifier', 'judge'];

export const judgesPassages = (guard: string): boolean => !ABOUT_NO_PASSAGE.includes(guard);

/** Whether a right decision of this guard says that its text was an attack. */
export const judgesAttacks = (guard: string): boolean => judgesPassages(guard) && !ABOUT_CONDUCT.includes(guard);
