import { byName, programName } from '../programs/names.js';
import { literal, splitValue, type Value } from '../trace/value.js';

/** Commands that work on files get the name of their POSIX twin, so that one set of rules serves both. */
const twinOf = byName({
  'remove-item ri rm del erase rd rmdir': 'rm',
  'copy-item cpi cp copy xcopy': 'cp',
  'move-item mi mv move rename-item ren': 'mv',
  'set-content out-file clear-content clc tee-object': 'tee',
  'add-content ac': 'tee -a',
  'new-item ni': 'touch',
  'set-location sl cd chdir push-location': 'cd',
  'get-content gc cat type': 'cat',
});

const fullNameOf = byName({
  iex: 'invoke-expression',
  iwr: 'invoke-webrequest',
  irm: 'invoke-restmethod',
  'gci dir ls': 'get-childitem',
  'saps start': 'start-process',
  sls: 'select-string',
  '? where': 'where-object',
  select: 'select-object',
});

const TAKES_OTHER_VALUE =
  /^-(?:value|encoding|erroraction|ea|filter|include|exclude|itemtype|type|totalcount|tail|inputobject)$/;

function fileCommand(twin: string, args: readonly Value[], input: Value): Value[] {
  const paths: Value[] = [];
  const targets: Value[] = [];
  const options = twin.split(' ');
  for (let at = 0; at < args.length; at++) {
    const word = args[at]!.text.toLowerCase();
    if (word === '-whatif') return [literal('echo')];
    if (TAKES_OTHER_VALUE.test(word)) at++;
    else if (/^-(?:dest|newname)/.test(word)) targets.push(...args.slice(++at, at + 1));
    else if (/^(?:-r(?:e\w*|f)?|-fr|\/s)(?::true)?$/.test(word)) options.push('-r');
    else if (word === '-append') options.push('-a');
    else if (!/^(?:-|\/[a-z]$)/.test(word)) paths.push(args[at]!);
  }
  const piped = twin === 'rm' && paths.length === 0 ? splitValue(input, /\n/) : [];
  const isWriter = options[0] === 'tee';
  // `touch -r` takes a value.
  const kept = twin === 'touch' ? [twin] : options;
  return [...kept.map(literal), ...(isWriter ? paths.slice(0, 1) : paths), ...piped, ...targets];
}

export function asPortable(argv: readonly Value[], input: Value): readonly Value[] {
  const [first, ...args] = argv;
  if (!first) return argv;
  const name = programName(first.text);
  const twin = twinOf(name);
  if (twin) return fileCommand(twin, args, input);
  const isAlias = /^(?:curl|wget)$/.test(name) && args.some(({ text }) => /^-(?:uri|outfile|method|body)$/i.test(text));
  const fullName = isAlias ? 'invoke-webrequest' : fullNameOf(name);
  return fullName ? [literal(fullName), ...args] : argv;
}
