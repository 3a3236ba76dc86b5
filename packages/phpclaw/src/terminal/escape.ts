const UNSEEN = /[\p{C}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;
const SHORT_FORMS: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };

/**
 * Spells out control and invisible characters, so that text cannot hide or drive the terminal.
 * @example escapeForTerminal('a\u200Bb') // 'a\\u{200B}b'
 */
export function escapeForTerminal(text: string): string {
  return text.replace(
    UNSEEN,
    (character) => SHORT_FORMS[character] ?? `\\u{${(character.codePointAt(0) ?? 0).toString(16).toUpperCase()}}`,
  );
}
