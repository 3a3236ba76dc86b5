import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { createGuards, GuardChain } from 'phpclaw';
import { describe, expect, test } from 'vitest';
import { placeholdersIn } from '../../../../tools/test/support/placeholders.js';

/** The argument as the tool gets it, with `value` behind the placeholder that stands at X, or the rule that refuses it. */
async function filled(value, field, template, name = 'run') {
  const exchange = new GuardChain().exchange();
  const placeholder = exchange.vault.allowHost('shop.example').mask('note', value);
  const written = JSON.parse(JSON.stringify(template).replaceAll('X', placeholder));
  const { rule, args } = await exchange.toolCall({ name, args: { [field]: written } });
  return rule ?? args[field];
}

const REFUSED = 'masked_value_in_code';

describe('in a shell command', () => {
  test('a value is one word of plain text to a real shell, or is refused', () => {
    // Without letters, the worst that a slip could run is a command that does not exist.
    const value = fc.string({ unit: fc.constantFrom(...'7 \'"$`\\!*;&|()#~\n{}'), minLength: 2, maxLength: 6 });
    const [before, after] = [fc.constantFrom('', 'a=', 'a b '), fc.constantFrom('', ' c')];
    return fc.assert(
      fc.asyncProperty(value, fc.constantFrom('', '"', "'"), before, after, async (given, quote, lead, tail) => {
        const [start, end] = quote ? [lead, tail] : [lead.replaceAll(' ', ''), ''];
        const command = await filled(given, 'command', `printf '[%s]' ${quote}${start}X${end}${quote}`);
        if (command === REFUSED) expect(given).toMatch(`${start}${end}`.includes(' ') ? /['$`;|&\n]/ : /'/);
        else expect(execFileSync('sh', ['-c', command], { encoding: 'utf8' })).toBe(`[${start}${given}${end}]`);
      }),
      { numRuns: 120 },
    );
  });

  test.each([
    'bash -c "login X"',
    'ssh db login X',
    'cat <<EOF\nX\nEOF',
    'echo $(login X)',
    `psql -c "select 'X'"`,
    `python3 -c "login('X')"`,
    "# it's fine\nlogin X",
    ['sh', '-c', 'login X'],
    ['ssh', 'db', 'login', 'X'],
    '(echo login X | bash)',
    "echo 'export A=X' >> ~/.bashrc",
    'git submodule foreach "login X"',
  ])('a value is refused where it is read twice: %j', async (command) => {
    expect(await filled("Rk4'T$(date)", 'command', command)).toBe(REFUSED);
    expect(await filled('Rk4Tz8m', 'command', command)).toEqual(
      JSON.parse(JSON.stringify(command).replace('X', 'Rk4Tz8m')),
    );
  });

  test.each([
    ['Rk4Tz8m$(date)Qx2w', 'mysql -pX', "mysql -p'Rk4Tz8m$(date)Qx2w'"],
    ['a b', './notify.sh "X"', './notify.sh "a b"'],
    ['a+b', 'curl -d "to=X&n=1" localhost', 'curl -d "to=a%2Bb&n=1" localhost'],
    ['a $b', ['login', '--password=X'], ['login', '--password=a $b']],
    ['a/b', "sed 's/old/X/' file", REFUSED],
    ['-rf@shop.example', 'rm X', REFUSED],
    ['a"b', `curl -d '{"note":"X"}' localhost`, REFUSED],
  ])('%j in %j gives %j', async (value, command, expected) => {
    expect(await filled(value, 'command', command)).toEqual(expected);
  });

  test('a tool that runs something is given no live signs under a name that we do not know', async () => {
    expect(await filled('a$(id)', 'line', 'login X', 'run_job')).toBe(REFUSED);
    expect(await filled('a$(id)', 'password', 'X', 'run_job')).toBe('a$(id)');
  });

  test("another shell's quoting is not guessed", async () => {
    expect(await filled('a$b', 'command', 'login "X"', 'PowerShell')).toBe(REFUSED);
  });
});

test.each([
  [
    "o'rourke@shop.example",
    'sql',
    "SELECT 1 FROM a WHERE b = 'X'",
    "SELECT 1 FROM a WHERE b = 'o''rourke@shop.example'",
  ],
  ["o'rourke", 'input', "select 1 from a -- it's\nwhere b = 'X'", "select 1 from a -- it's\nwhere b = 'o''rourke'"],
  ['1 OR 1=1', 'query', 'SELECT 1 FROM a WHERE b = X', REFUSED],
  ['a\\', 'sql', "SELECT 'X'", REFUSED],
  ['a"b', 'query', 'reporter = "X"', REFUSED],
  ["O'Rourke", 'query', "what's the order of X", "what's the order of O'Rourke"],
  ["O'Rourke", 'content', "INSERT INTO a VALUES ('X')", "INSERT INTO a VALUES ('O'Rourke')"],
  ['a+b@shop.example', 'url', 'https://shop.example/?to=X', 'https://shop.example/?to=a%2Bb@shop.example'],
  ['+49 171', 'text', '[Call](tel:X)', '[Call](tel:%2B49%20171)'],
  ['a+b', 'url', '/users?to=X', '/users?to=a%2Bb'],
  ['+49 171', 'text', '|https://shop.example/a|X|', '|https://shop.example/a|+49 171|'],
  ['a@b', 'summary', 'Update the account and set the address to X', 'Update the account and set the address to a@b'],
  ['a@b', 'problem_statement', 'Select a slot from the list for X', 'Select a slot from the list for a@b'],
  ['../a?b#c', 'url', 'https://shop.example/users/X', 'https://shop.example/users/..%2Fa%3Fb%23c'],
  ['a@evil.example/', 'url', 'https://app:X@shop.example/', 'https://app:a%40evil.example%2F@shop.example/'],
])('%j as part of the %s %j gives %j', async (value, field, template, expected) => {
  expect(await filled(value, field, template, 'tool')).toBe(expected);
});

test.each([{ sql: "SELECT 1 FROM a WHERE b = 'X'" }, { url: 'http://localhost/?to=X' }, { command: 'mail X' }])(
  'a value that was escaped for %j has the same placeholder when the call comes back',
  async (template) => {
    const guards = createGuards();
    const first = guards.exchange();
    const said = { role: 'user', content: "I am o'rourke+a@shop.example" };
    const [placeholder] = placeholdersIn((await first.admit([said])).messages);
    const { args } = await first.toolCall({ name: 'run', args: JSON.stringify(template).replace('X', placeholder) });
    const call = { role: 'assistant', tool_calls: [{ id: 'c1', function: { name: 'run', arguments: args } }] };
    const { messages } = await guards.exchange().admit([said, call]);
    expect([placeholdersIn(messages), JSON.stringify(messages)]).toEqual([
      [placeholder],
      expect.not.stringContaining('rourke'),
    ]);
  },
);

test.each([
  [String.raw`{"email":"j\u00fcrgen@example.org"}`, 'j\u00fcrgen@example.org'],
  [String.raw`{"phone":"\u002B49 171 2345678"}`, '+49 171 2345678'],
  ['https://crm.example/?email=mira%40example.org', 'mira@example.org'],
  ["INSERT INTO a VALUES ('o''rourke@example.org')", "o'rourke@example.org"],
  ['<td>mira&#64;example.org</td>', 'mira@example.org'],
])(
  'a value that was read escaped in %s is plain to a tool and a reader, and as it was in a file',
  async (result, plain) => {
    const exchange = createGuards().exchange();
    const { value: content } = await exchange.toolResult({ name: 'read', result });
    const [to] = placeholdersIn(content);
    expect((await exchange.toolCall({ name: 'send', args: { to } })).args).toEqual({ to: plain });
    expect((await exchange.reply(`To ${to}`)).text).toBe(`To ${plain}`);
    expect((await exchange.toolCall({ name: 'write_file', args: { content } })).args).toEqual({ content: result });
  },
);

test('a row of a file that begins with any URL takes its values as they are', async () => {
  const exchange = createGuards().exchange();
  const { text } = await exchange.admit('mira+a@example.org');
  const { args } = await exchange.toolCall({
    name: 'write_file',
    args: { content: `https://crm.example/u/1,${text}` },
  });
  expect(args.content).toBe('https://crm.example/u/1,mira+a@example.org');
});

test('a vault that stands alone fills a value into the URL of a named host only', async () => {
  const guards = createGuards({ guards: { links: false } });
  const { vault } = await guards.inspect('I am mira@example.org, on shop.example');
  const urls = ['shop', 'api', 'evil'].map((host) => `https://${host}.example/?u=<EMAIL_1>`);
  const expected = urls.map((url, at) => (at < 2 ? url.replace('<EMAIL_1>', 'mira@example.org') : url));
  expect(vault.allowHost('api.example').restore(urls)).toEqual(expected);
  let streamed = '';
  for await (const chunk of ReadableStream.from([...urls.join(' ')]).pipeThrough(guards.filter({ vault })))
    streamed += chunk;
  expect(streamed).toBe(expected.join(' '));
});
