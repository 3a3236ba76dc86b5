import type { Rule } from './rule.js';

export const unreadableRules = (): Rule[] => [
  {
    id: 'unparsable',
    would: 'do something that cannot be told, because it does not parse',
    trace: ({ problems }) => problems.has('syntax'),
    hits: ['echo "unclosed', 'if true; then ls', 'bash -c "ls )"', 'echo $(ls |)', 'PS> echo (1', 'grep a <file> | ) '],
    misses: [
      'echo "it\'s fine"',
      'case $1 in a) ls ;; esac',
      '',
      '# a comment',
      'git checkout <branch>',
      'grep a <file> | wc -l',
    ],
  },
  {
    id: 'too_complex',
    would: 'do something that cannot be told, because it is too long or too deeply nested',
    trace: ({ problems }) => problems.has('limit'),
    hits: ['echo {a,b}{a,b}{a,b}{a,b}{a,b}{a,b}{a,b}{a,b}{a,b}', "echo 'sh a' > a; sh a"],
    misses: ['for i in {1..100000}; do echo $i; done', 'mkdir -p src/{a,b}/{c,d}'],
  },
];
