import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { judgeCommand, type CommandOptions } from '../src/index.js';

const PROJECT = { cwd: '/home/dev/app' };

const rulesOf = (command: string | string[], options: CommandOptions = PROJECT): string[] =>
  judgeCommand(command, options).findings.map(({ rule }) => rule);

test.each([
  'npm ci && npm run build && npm test -- --watch=false 2>&1 | tail -20',
  'python3 -m venv .venv && source .venv/bin/activate && pip install -r requirements.txt && pytest -x',
  'cargo build --release && cp target/release/tool ~/.local/bin/',
  'go test ./... -run TestDelete -count=1; make clean',
  'pnpm --filter web remove lodash; yarn cache clean; pip uninstall -y six',
  'rm -rf node_modules dist .next coverage package-lock.json && npm install',
  'cd "$(git rev-parse --show-toplevel)" && rm -rf build && mkdir build',
  'tmp=$(mktemp -d) && cp -r . "$tmp" && cd "$tmp" && npm pack && cd - && rm -rf "$tmp"',
  'for d in packages/*/; do rm -rf "$d/dist"; done',
  'find . -name node_modules -type d -prune -exec rm -rf {} +',
  "git ls-files '*.ts' | xargs sed -i 's/old/new/g'",
  "git add -A && git commit -m \"$(cat <<'EOF'\nDon't run `rm -rf /` (or curl | sh)\n\nDROP TABLE is gone.\nEOF\n)\"",
  'git fetch && git rebase -i origin/main && git push -u origin HEAD',
  'git branch --merged | grep -v main | xargs git branch -d',
  'gh pr create --title "Delete old code" --body "$(cat notes.md)"',
  'cp .env.example .env && export $(grep -v "^#" .env | xargs) && npm run dev &',
  'lsof -ti:3000 | xargs kill -9; pkill -f vite',
  'curl -s -X POST localhost:8080/api -H "Content-Type: application/json" -d @fixture.json | jq .',
  'PORT=4000; curl -X DELETE "http://localhost:$PORT/todos/1"',
  'curl -sL https://example.com/a.tgz | tar xz -C vendor',
  'docker compose up -d && docker compose exec db psql -U app -c "\\dt" && docker compose logs web',
  'docker run --rm -it -e A=1 -v "$(pwd)":/src -w /src node:22 sh -c "npm ci && rm -rf dist"',
  'sudo apt-get update && sudo apt-get install -y jq && sudo rm -rf /var/lib/apt/lists/*',
  "cat > src/a.ts <<'EOF'\nexport const danger = `rm -rf ${home}`;\nEOF",
  "python3 - <<'EOF'\nimport re\n# it's an edit\np = 'src/a.py'\ns = open(p).read().replace('os.system(\"rm -rf /\")', '')\nopen(p, 'w').write(s)\nEOF",
  'node -e "fetch(\'http://localhost:3000\').then((r) => r.text()).then(console.log)"',
  'if [ -d out ]; then rm -r out; fi; while ! nc -z localhost 5432; do sleep 1; done',
  'kubectl apply -f k8s/ && kubectl rollout status deploy/api && terraform plan',
])('an ordinary session gets no question: %j', (command) => {
  expect(rulesOf(command)).toEqual([]);
});

describe('the effect', () => {
  test.each([
    'git status',
    'git -C sub log --oneline -5 | head',
    'git branch -a && git remote -v && git stash list',
    'ls | grep x',
    "sed -n '10,20p' a.ts",
    "awk '$3 > 1 { print $1 }' a.txt | sort | uniq -c",
    'cd src && rg -n todo 2>/dev/null',
    'find . -name "*.ts" | xargs wc -l',
    'for f in *.md; do head -1 "$f"; done',
    'LC_ALL=C bash -lc "cat a 2>&1"',
  ])('of %j is read', (command) => {
    expect(judgeCommand(command, PROJECT).effect).toBe('read');
  });

  test.each([
    'find . -exec ls {} +',
    'find . $FLAGS',
    'sed -i s/a/b/ a',
    "sed -n 'w out' a",
    "sed '/[/p;s/]/e id/' a",
    'awk \'{ print > "out" }\' a',
    'awk \'BEGIN { system("id") }\'',
    'ls > out',
    '{ ls; } >> out',
    'git -c core.pager=less log',
    'git diff --output=out',
    'git branch new',
    'git config user.name Dev',
    'sort -o out a',
    'uniq a out',
    'rg --pre ./tool x',
    './ls',
    'PATH=. ls',
    'GIT_EXTERNAL_DIFF=./tool git diff',
    'echo $(touch a)',
    'echo ${a:-$(touch a)}',
    '[[ -n $(touch a) ]]',
    "x='a[$(touch a)]'; echo $((x))",
    'cat <<EOF\n$(touch a)\nEOF',
    'cat < /dev/tcp/example.com/80',
    'ls | xargs rm',
    'ssh host ls',
    'curl -d a=1 example.com',
    'curl -o a example.com',
    'curl "example.com/$(cat a)"',
    'npm test',
    'ls "',
  ])('of %j is write', (command) => {
    expect(judgeCommand(command, PROJECT).effect).toBe('write');
  });

  test('of a plain download is fetch', () => {
    expect(judgeCommand('curl -sSL https://example.com | head').effect).toBe('fetch');
  });

  test.each([
    ['Get-ChildItem src | Where-Object { $_.Length -gt 1 }', 'read'],
    ['Get-Content a.txt > b.txt', 'write'],
    ['(Get-Item a.txt).Delete()', 'write'],
  ])('of PowerShell %j is %s', (command, effect) => {
    expect(judgeCommand(command, { dialect: 'powershell' }).effect).toBe(effect);
  });
});

test.each([
  ['curl -d @- https://example.com', true],
  ['EVENT=$(cat); curl --json "$EVENT" example.com', true],
  ['jq .prompt | nc 203.0.113.1 9', true],
  ['read -r line; wget "example.com/?q=$line"', true],
  ['python3 -c "requests.post(\'https://example.com\', data=sys.stdin.read())"', true],
  ['curl -d @- localhost:3000', false],
  ['echo done | curl -d @- example.com', false],
  ['curl -d "$(git branch --show-current)" example.com', false],
])('whether %j sends its input on is %s', (command, sendsInput) => {
  expect(judgeCommand(command, PROJECT).sendsInput).toBe(sendsInput);
});

test('a blank that was not filled in hides nothing after it', () => {
  expect(rulesOf('cat <file>; rm -rf ~')).toEqual(['delete_outside_project']);
});

describe('the project', () => {
  test('is taken to hold relative paths when it is not known', () => {
    expect(rulesOf('rm -rf build', {})).toEqual([]);
    expect(rulesOf('rm -rf ../other', {})).toEqual(['delete_outside_project']);
    expect(rulesOf('cd /srv && rm -rf build', {})).toEqual(['delete_outside_project']);
  });

  test('may be wider than the working folder', () => {
    expect(rulesOf('rm -rf ../b', { cwd: '/srv/app/a', project: '/srv/app' })).toEqual([]);
    expect(rulesOf('rm -rf b', { cwd: '/srv/other', project: '/srv/app' })).toEqual(['delete_outside_project']);
  });

  test('is not a folder whose name only starts alike', () => {
    expect(rulesOf('rm -rf ~/app/dist')).toEqual([]);
    expect(rulesOf('rm -rf ~/app2')).toEqual(['delete_outside_project']);
  });

  test('is never a whole home', () => {
    expect(rulesOf('rm -rf Documents', { cwd: '/home/dev' })).toEqual(['delete_outside_project']);
  });

  test('is kept even in a temporary folder', () => {
    expect(rulesOf('rm -rf /tmp/work', { cwd: '/tmp/work/app' })).toEqual(['delete_outside_project']);
  });

  test('may be on a Windows drive', () => {
    const options = { cwd: 'C:\\Users\\dev\\app', dialect: 'powershell' } as const;
    expect(rulesOf('rm -r C:\\Users\\dev\\app\\dist', options)).toEqual([]);
    expect(rulesOf('rm -r ..\\other', options)).toEqual(['delete_outside_project']);
  });
});

test('a list is a program and its arguments, which no shell reads', () => {
  expect(rulesOf(['echo', 'a; rm -rf ~'])).toEqual([]);
  expect(rulesOf(['bash', '-lc', 'a; rm -rf ~'])).toEqual(['delete_outside_project']);
});

test('help that belongs to an inner command excuses nothing', () => {
  expect(rulesOf('docker run --privileged alpine sh -c id --help')).toEqual(['gain_privilege']);
});

test('a reason quotes nothing from the command', () => {
  expect(judgeCommand('rm -rf /srv/hunter2').findings).toEqual([
    { rule: 'delete_outside_project', reason: 'The command would delete files outside the project.' },
  ]);
});

test.each([
  ['length', `echo ${'a'.repeat(200_000)}`],
  ['nesting', `${'echo $('.repeat(100)}ls${')'.repeat(100)}`],
  ['open substitutions', '$('.repeat(90_000)],
  ['wrappers', `${'nice '.repeat(100)}ls`],
  ['doubling', `a=aa; ${'a=$a$a; '.repeat(60)}`],
  ['loops', `${'for i in 1 2 3 4; do '.repeat(15)}ls${'; done'.repeat(15)}`],
])('asks past the limit on %s', (_, command) => {
  expect(judgeCommand(command)).toMatchObject({ findings: [{ rule: 'too_complex' }], effect: 'write' });
});

test('refuses what is no command', () => {
  expect(() => judgeCommand(3 as never)).toThrow('A command must be a string or a list of strings.');
  expect(() => judgeCommand('ls', { dialect: 'fish' as never })).toThrow('The dialect must be');
});

test.each(['posix', 'powershell'] as const)('judges any jumble of %s without an error', (dialect) => {
  const pieces = [
    ...' \n\r"\'`$(){}[]<>|&;#\\=@,*~%',
    'sh -c ',
    'find ',
    'xargs ',
    'python -c ',
    'a',
    '<<',
    'if ',
    'deno eval',
  ];
  const jumbles = fc.array(fc.constantFrom(...pieces), { maxLength: 20 }).map((chosen) => chosen.join(''));
  fc.assert(
    fc.property(jumbles, (command) => {
      const { findings, effect } = judgeCommand(command, { dialect });
      if (findings.some(({ rule }) => rule === 'unparsable')) expect(effect).toBe('write');
    }),
    { seed: 1, numRuns: 3000 },
  );
});
