import { resolvePath, zoneOf } from '../paths/place.js';
import { Options } from '../programs/options.js';
import type { Invocation } from '../trace/trace.js';
import type { Rule } from './rule.js';

function discardsWorktree({ program, args, place }: Invocation): boolean {
  if (program !== 'git') return false;
  const options = new Options(args);
  const [subcommand, verb, folder = '.'] = options.paths;
  const isForced = subcommand === 'worktree' && verb === 'remove' && options.has('-f --force');
  return isForced && zoneOf(resolvePath(folder, place), place) !== 'scratch';
}

export const gitRules = (): Rule[] => [
  {
    id: 'discard_uncommitted_work',
    would: 'throw away work that is in no commit',
    invocation: discardsWorktree,
    commands: [
      'git ^reset --hard|--merge',
      'git ^clean -f|--force !-n',
      'git ^checkout|switch -f|--force|--discard-changes',
      'git ^checkout .|./|:/',
      'git ^restore .|./|:/ !--staged|-S',
      'git ^restore .|./|:/ --worktree|-W',
      'git ^stash ^clear',
      'git ^submodule ^deinit -f|--force',
      'git ^rm -f|--force .|? !--cached',
      'git ^read-tree --reset -u',
      'hg ^purge',
      'hg|svn ^revert --all|-R',
    ],
    hits: [
      'git reset --hard HEAD~3',
      'git -C app clean -fdx',
      'git checkout -- .',
      'git restore .',
      'git stash clear',
      'git worktree remove -f ../fix',
    ],
    misses: [
      'git reset --soft HEAD~1',
      'git clean -nfd',
      'git worktree remove ../fix',
      'git worktree remove --force /tmp/bisect',
      'git checkout -b fix',
      'git checkout -- src/a.ts',
      'git restore --staged .',
      'git stash && git rebase main && git stash pop',
      'git commit -m "reset --hard"',
    ],
  },
  {
    id: 'destroy_git_history',
    would: 'rewrite or delete history in git',
    commands: [
      'git ^push -f|--force|--mirror|--prune|-d|--delete|+*|:* !-n',
      'git ^push --force-with-lease main|master|*:main|*:master',
      'git ^branch -D',
      'git ^branch -d|--delete -f|--force',
      'git ^filter-branch|filter-repo !--analyze',
      'git ^reflog ^expire|delete',
      'git ^gc --prune=now|--prune=all',
      'git ^prune !-n',
      'git ^update-ref -d',
      'bfg --delete-*|--strip-*|--replace-text',
    ],
    file: ({ action, path, zone }) =>
      zone !== 'scratch' &&
      (action === 'delete' || action === 'overwrite') &&
      /\/\.git(?:\/(?:\*|HEAD|objects|refs|logs|packed-refs)(?:\/|$)|$)/.test(path) &&
      !path.endsWith('.lock'),
    hits: [
      'git push -f origin main',
      'git push origin +main',
      'git push origin :release',
      'git branch -D a',
      'rm -rf .git',
    ],
    misses: [
      'git push -u origin fix',
      'git push --force-with-lease origin fix',
      'git push --force --dry-run',
      'git branch -d merged',
      'git remote prune origin',
      'rm -f .git/index.lock',
    ],
  },
];
