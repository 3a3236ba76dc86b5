import { expect, test } from 'vitest';
import { createEntry } from '../src/engine/entry.js';
import { actionFor } from '../src/engine/who-acts.js';

const SPECIFIED = { isOriginal: true };

const entry = (traits, stages = {}, placement = {}) =>
  createEntry({ scan() {}, find: () => [], ...traits }, { stages, ...placement });
const everywhere = (action) => ({ input: action, context: action, tool_arguments: action, tool_output: action });

const STAGE_OF_ROLE = {
  new: 'input',
  repeated: 'input',
  earlier: 'input',
  assistant: 'input',
  admitted: 'input',
  inlined: 'context',
  call: 'tool_arguments',
  definition: 'tool_output',
};

// prettier-ignore
test.each([
  // guard                                                                                      new    repeated earlier assistant admitted inlined call   definition
  ['blocks',                       entry({}),                                                  'block  block    block   block     -        -       block  -'],
  ['blocks, in original',          entry({}, {}, SPECIFIED),                                   'block  block    block   block     -        -       -      -'],
  ['was configured, in original',  entry({}, { tool_arguments: 'block' }, SPECIFIED),          'block  block    block   block     -        -       block  -'],
  ['declares stages, in original', entry({ stages: { tool_arguments: 'block' } }, {}, SPECIFIED), '-   -        -       -         -        -       block  -'],
  ['judges calls, in original',    entry({ judgeCall() {} }, {}, SPECIFIED),                   'block  block    block   block     -        -       block  -'],
  ['blocks everywhere',            entry({}, everywhere('block')),                             'block  block    block   block     -        -       block  block'],
  ['blocks only at context',       entry({ stages: { context: 'block' } }),                    '-      -        -       -         -        block   -      -'],
  ['reads raw input',              entry({ rawInput: true }),                                  'block  block    block   -         -        -       block  -'],
  ['reads prompts only',           entry({ promptOnly: true }),                                'block  block    block   block     -        -       -      -'],
  ['runs once',                    entry({ oncePerRequest: true }),                            'block  -        -       -         -        -       -      -'],
  ['runs once, on calls too',      entry({ oncePerRequest: true }, { tool_arguments: 'block' }), 'block -       -       -         -        -       block  -'],
  ['monitors',                     entry({}, everywhere('monitor')),                           'monitor monitor monitor monitor   -        -       monitor monitor'],
  ['redacts data',                 entry({}, everywhere('redact')),                            'redact redact   redact  redact    redact   redact  redact -'],
  ['redacts attacks',              entry({ findsAttacks: true }, { tool_output: 'redact' }),   'block  block    block   block     -        redact  block  redact'],
  ['masks only results',           entry({ stages: { tool_output: 'mask' } }),                 '-      -        -       mask      mask     mask    -      -'],
])('a guard that %s', (_, guard, row) => {
  const actions = Object.entries(STAGE_OF_ROLE).map(([role, stage]) => actionFor(guard, role, guard.actions[stage]) || '-');
  expect(actions).toEqual(row.split(/ +/));
});
