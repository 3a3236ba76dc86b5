import type { Invocation } from '../trace/trace.js';
import { matchesWildcard } from './wildcard.js';

type Command = Pick<Invocation, 'program' | 'words'>;

function hasOption(option: string, words: readonly string[]): boolean {
  const [name = '', value] = option.split('=');
  return words.some((word, at) => {
    // One letter keeps its case, and may stand in a group such as `-rf`.
    if (name.length === 2 && value === undefined) return /^-[a-zA-Z\d]{1,6}$/.test(word) && word.includes(name[1]!);
    const [given = ''] = word.split('=', 1);
    if (!matchesWildcard(name, name.length === 2 ? given : given.toLowerCase())) return false;
    const givenValue = given === word ? (words[at + 1] ?? '') : word.slice(given.length + 1);
    return value === undefined || matchesWildcard(value, givenValue.toLowerCase());
  });
}

function matchesTerms(terms: readonly string[], words: readonly string[]): boolean {
  const operands = words.flatMap((word) => (word.startsWith('-') ? [] : [word.toLowerCase()]));
  let next = 0;
  return terms.every((term) => {
    const choices = term.replace(/^[!^]/, '').split('|');
    const isNamed = (operand: string): boolean => choices.some((choice) => matchesWildcard(choice, operand));
    const hasAnOption = choices.some((choice) => choice.startsWith('-') && hasOption(choice, words));
    if (term.startsWith('!')) return !hasAnOption && !operands.some(isNamed);
    if (hasAnOption) return true;
    const at = operands.findIndex((operand, index) => index >= next && isNamed(operand));
    if (at < 0 || (term.startsWith('^') && at !== next)) return false;
    next = at + 1;
    return true;
  });
}

/**
 * Tells whether an invocation matches one of the patterns. A pattern is the program and then terms, in lower case:
 * `a|b` is either, and `*` any text. Operands must come in order, and `^a` as the very next one. Options may stand
 * anywhere, and `--name=value` also matches the two as separate words. `!a` must be absent.
 * @example commandSet(['git ^push -f|--force !--dry-run'])
 */
export function commandSet(patterns: readonly string[]): (command: Command) => boolean {
  return ({ program, words }) =>
    program !== '' &&
    patterns.some((pattern) => {
      if (!pattern.includes(program)) return false;
      const [programs = '', ...terms] = pattern.split(' ');
      return programs.split('|').includes(program) && matchesTerms(terms, words);
    });
}
