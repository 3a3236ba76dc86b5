/** A word that ends in some state: whose it is, and how long. */
export type Ending = { cue: number; length: number };

/** Letters compare as a regular expression with the flag `i` has it, and all digits are one. */
export function symbolOf(character: string): string {
  if (character >= '0' && character <= '9') return '0';
  const upper = character.toUpperCase();
  return upper.length === 1 && (character < '\x80' || upper >= '\x80') ? upper : character;
}

/** Cues may share a bit, which only spares the search for those that are absent. */
export const bitOfCue = (cue: number): number => 1 << (cue % 30);

/** Other characters share these columns, which keeps a row short. A word in them may so be seen where it is not. */
const SHARED_COLUMNS = 31;

/** Finds all the words of all cues in one step for each character (Aho and Corasick's automaton, as a full table). */
export class Automaton {
  readonly width: number;
  /** By a row's offset and a column: the next row's offset. It is negative if a word ends there. A row's last place has the bits of those words' cues. */
  readonly steps: Int32Array;
  /** By a row's number. */
  readonly endings: Ending[][] = [[]];
  readonly #columns = new Map<string, number>();

  constructor(cues: readonly (readonly string[])[]) {
    let ownColumns = 0;
    let others = 0;
    for (const symbol of new Set(cues.flat().join('').split('').map(symbolOf)))
      this.#columns.set(symbol, 1 + (symbol < '\x80' ? SHARED_COLUMNS + ownColumns++ : others++ % SHARED_COLUMNS));
    this.width = 2 + SHARED_COLUMNS + ownColumns;
    this.steps = this.#link(this.#growTree(cues));
  }

  /** 0 for a character that is in no word. */
  columnOf(character: string): number {
    return this.#columns.get(symbolOf(character)) ?? 0;
  }

  /** For each state, its children by their column. */
  #growTree(cues: readonly (readonly string[])[]): Map<number, number>[] {
    const tree = [new Map<number, number>()];
    for (const [cue, words] of cues.entries()) {
      for (const word of words) {
        let state = 0;
        for (const character of word.split('')) {
          const [children, column] = [tree[state]!, this.columnOf(character)];
          if (!children.has(column)) children.set(column, tree.push(new Map()) - 1);
          state = children.get(column)!;
        }
        (this.endings[state] ??= []).push({ cue, length: word.length });
      }
    }
    return tree;
  }

  /** Where a state has no child, it goes on as the longest end of its letters would. Shallow states are done first. */
  #link(tree: readonly Map<number, number>[]): Int32Array {
    const { width, endings } = this;
    const steps = new Int32Array(tree.length * width);
    const waiting = [{ state: 0, fallback: 0 }];
    for (const { state, fallback } of waiting) {
      steps.copyWithin(state * width, fallback * width, (fallback + 1) * width);
      for (const { cue } of endings[state]!) steps[(state + 1) * width - 1]! |= bitOfCue(cue);
      for (const [column, child] of tree[state]!) {
        const shorter = Math.abs(steps[state * width + column]!) / width;
        endings[child] = [...(endings[child] ?? []), ...endings[shorter]!];
        steps[state * width + column] = (endings[child].length > 0 ? -child : child) * width;
        waiting.push({ state: child, fallback: shorter });
      }
    }
    return steps;
  }
}
