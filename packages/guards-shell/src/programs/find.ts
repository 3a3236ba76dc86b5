import { isKnown, literal, UNKNOWN, type Value } from '../trace/value.js';

export type Search = {
  /** Paths that stand for what is found: `dir/*` for everything, or else the name that is looked for. */
  found: Value[];
  deletes: boolean;
  /** The commands of `-exec` and its like. */
  commands: Value[][];
};

const RUNS = /^-(?:exec|execdir|ok|okdir)$/;
const NARROWS =
  /^-(?:i?(?:name|path|regex|wholename|lname)|[acm](?:time|min)|[ac]?newer\w*|size|empty|perm|inum|links)$/;
const NARROWS_BY_OWNER = /^-(?:(?:no)?(?:user|group)|[ug]id|samefile|xtype)$/;

export function readFind(args: readonly Value[]): Search {
  const roots: string[] = [];
  const commands: Value[][] = [];
  let at = 0;
  while (/^-[HLPEXdsx]$/.test(args[at]?.text ?? '')) at++;
  for (; at < args.length && !/^[-(!]/.test(args[at]!.text); at++) roots.push(args[at]!.text);

  let name = '*';
  let deletes = false;
  let isPruned = false;
  for (; at < args.length; at++) {
    const { text } = args[at]!;
    const next = args[at + 1]?.text ?? '';
    if (RUNS.test(text)) {
      const command: Value[] = [];
      while (++at < args.length && !/^[;+]$/.test(args[at]!.text)) command.push(args[at]!);
      // Without its end, find refuses the whole command.
      if (at < args.length || !isKnown(args.at(-1)!.text)) commands.push(command);
    } else if (text === '-delete') deletes = true;
    else if (text === '-prune' && /^-or?$/.test(next)) isPruned = true;
    else if (/^-i?name$/.test(text) && !/^(?:!|-not)$/.test(args[at - 1]?.text ?? ''))
      name = name === '*' || name === UNKNOWN ? next : UNKNOWN;
    else if (NARROWS.test(text) || NARROWS_BY_OWNER.test(text) || (text === '-type' && next === 'l'))
      name = name === '*' ? UNKNOWN : name;
  }
  if (isPruned || name.length > 255) name = UNKNOWN;
  return { found: (roots.length > 0 ? roots : ['.']).map((root) => literal(`${root}/${name}`)), deletes, commands };
}
