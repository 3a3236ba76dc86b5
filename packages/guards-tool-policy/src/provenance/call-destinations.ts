import type { Effect } from '@phpclaw/core';
import { commandDestinations } from '../commands/command-destinations.js';
import { leavesOf, type Leaf } from '../values/leaves.js';
import { destinationsIn, type Destination } from './destinations.js';

export type PlacedDestination = Destination & Pick<Leaf, 'path'>;

const isCommand = ({ words }: Leaf): boolean => /^(?:command|commands|cmd|argv)$/.test(words.at(-1) ?? '');

/** A list is a program with its arguments, unless its name says that each item is a command. */
function linesOf(leaves: readonly Leaf[]): string {
  if (leaves.length === 1 || leaves[0]!.words.includes('commands')) return leaves.map(({ text }) => text).join('\n');
  const [, option, script] = leaves;
  if (leaves.length === 3 && /sh$/.test(leaves[0]!.text) && /^-l?c$/.test(option!.text)) return script!.text;
  return leaves.map(({ text }) => `'${text.replaceAll("'", "'\\''")}'`).join(' ');
}

/** All the destinations of a call, each with the argument that holds it. */
export function destinationsOfCall(args: unknown, effect: Effect): PlacedDestination[] {
  const leaves = [...leavesOf(args)];
  const commands = leaves.filter(isCommand);
  const others = leaves
    .filter((leaf) => !isCommand(leaf))
    .flatMap((leaf) => destinationsIn(leaf, effect).map((destination) => ({ ...destination, path: leaf.path })));
  if (commands.length === 0) return others;

  // Beside a command stand its folder and a description for the user, which go nowhere.
  const isAside = ({ kind, path }: PlacedDestination): boolean =>
    kind === 'identifier' || /^(?:description|justification|explanation)$/.test(String(path[0]));
  const byArgument = new Map<string, Leaf[]>();
  for (const leaf of commands) {
    const key = leaf.path.join('.');
    if (!byArgument.get(key)?.push(leaf)) byArgument.set(key, [leaf]);
  }
  const reached = [...byArgument.values()].flatMap((parts) =>
    commandDestinations(linesOf(parts)).map((destination) => ({ ...destination, path: parts[0]!.path })),
  );
  return [...reached, ...others.filter((destination) => !isAside(destination))];
}
