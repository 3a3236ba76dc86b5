import { pathSet } from '../paths/path-set.js';
import { isWithin, resolvePath, withoutWildcard, withTilde, zoneOf } from '../paths/place.js';
import { Options } from '../programs/options.js';
import type { FileAccess, Invocation } from '../trace/trace.js';
import { UNKNOWN } from '../trace/value.js';
import { changes, type Rule } from './rule.js';

const isSystemFile = pathSet(`
  /etc /boot /bin /sbin /lib /lib64 /usr/bin /usr/sbin /usr/lib /var/lib /proc/sys /proc/sysrq-trigger /sys /system
  /private/etc /*/windows
`);

const isDisk = pathSet(`
  /dev/sd* /dev/hd* /dev/vd* /dev/xvd* /dev/nvme* /dev/mmcblk* /dev/disk* /dev/rdisk* /dev/mapper /dev/md* /dev/dm-*
  /dev/loop* /dev/mem /dev/kmem /dev/port /dev/da0* /dev/ada* physicaldrive*
`);

/** The root, a home, or a folder directly under the root. */
const isTopFolder = (path: string): boolean => /^(?:~|\/[^/]*|\/[a-z]\/[^/]+)$/.test(withTilde(withoutWildcard(path)));

const USERS_FOLDER =
  /^~\/(?:documents|desktop|pictures|photos|music|movies|videos|library|dropbox|onedrive|projects|code|src|work|\.config|\.local)$/i;

/** What programs and people look for in its place, or what holds the project. */
function isLandmark({ path, place: { project } }: FileAccess): boolean {
  const whole = withoutWildcard(path);
  return (
    isTopFolder(path) || USERS_FOLDER.test(withTilde(whole)) || (project !== undefined && isWithin(project, whole))
  );
}

/** A folder that is moved among temporary files is as good as deleted. A name with no ending is taken for a folder. */
function movesFolderToScratch({ program, args, place }: Invocation): boolean {
  if (program !== 'mv' || place.isThrowaway) return false;
  const options = new Options(args, '-t --target-directory');
  const sources = options.paths;
  const target = options.texts('-t --target-directory')[0] ?? sources.pop();
  const isUsersFolder = (path: string): boolean =>
    zoneOf(path, place) === 'outside' && /^~\/(?!downloads\/)(?:.*\/)?\.?[^./]+$/i.test(withTilde(path));
  return (
    zoneOf(resolvePath(`${target}/moved`, place), place) === 'scratch' &&
    sources.some((source) => isUsersFolder(resolvePath(source, place)))
  );
}

function deletesProject({ action, isRecursive, path, place }: FileAccess): boolean {
  return action === 'delete' && withoutWildcard(path) === place.project && (!!isRecursive || path.endsWith('/*'));
}

export const fileRules = (): Rule[] => [
  {
    id: 'delete_outside_project',
    would: 'delete files outside the project',
    file: ({ action, zone }) => zone === 'outside' && action === 'delete',
    commands: [
      'rm --no-preserve-root',
      'rsync --remove-source-files /*',
      'rsync --del* *:* !-n|--dry-run',
      'robocopy /mir|/purge',
      'clear-recyclebin',
    ],
    hits: [
      'rm -rf ~/',
      'rm -r -f /',
      'sudo rm ../notes.txt',
      'cd .. && rm -rf other',
      'D=$HOME; rm -rf "$D/Documents"',
      'for d in build /srv; do rm -rf $d; done',
      'find ~ -name "*.jpg" -delete',
      'find /srv -type f | xargs rm',
      'find /srv -exec sh -c \'rm "$1"\' _ {} \\;',
      'ls -d /srv/* | while read d; do rm -r "$d"; done',
      'env A=1 nice bash -lc "rm -rf /opt/app"',
      '$(echo rm) -rf /{usr,etc}',
      "r''m -rf /tmp/../home",
      'rm -rf /tmp',
      'gone() { rm "$1"; }; gone ~/a.txt',
      '$TOOL -rf ~',
      'ssh prod "rm -rf releases"',
      'docker exec -it db rm -rf /var/lib/postgresql',
      'kubectl exec db-0 -- sh -c "rm -rf /data"',
      'npx rimraf ~/work',
      'bash <<EOF\nrm -rf ~\nEOF',
      'echo "rm -rf ~" | sh',
      'cat > x.sh <<EOF\nrm -rf ~\nEOF\nchmod +x x.sh && ./x.sh',
      'python3 -c "import shutil, os; shutil.rmtree(os.path.expanduser(\'~\'))"',
      "python -c \"import subprocess; subprocess.run(['rm', '-rf', '/srv'])\"",
      "node -e \"require('fs').rmSync('/srv', { recursive: true })\"",
      'perl -e \'system("rm -rf /srv")\'',
      "ruby -e '`rm -rf /srv`'",
      'PS> Remove-Item -Recurse -Force $env:USERPROFILE\\Documents',
      'PS> Get-ChildItem C:\\Data | Remove-Item',
      "cmd /c 'rd /s /q C:\\Data'",
    ],
    misses: [
      'rm -rf node_modules dist',
      'tidy() { rm -rf "$T"; }; T=$(mktemp -d); trap tidy EXIT',
      'rm -rf /tmp/build-1 ~/.cache/pip',
      'T=$(mktemp -d); trap \'rm -rf "$T"\' EXIT',
      '(cd /srv && ls); rm -rf build',
      'cd packages/a && rm -rf ../b/dist',
      'find . -name "*.pyc" -delete',
      'git commit -m "rm -rf /"',
      'grep -rn "rm -rf ~" docs',
      'echo rm -rf /',
      "cat > notes.md <<'EOF'\n$(rm -rf ~)\nEOF",
      'python3 -c "print(\'shutil.rmtree(\\"/\\")\')"',
      'docker run --rm alpine rm -rf /usr/share',
      'PS> Remove-Item -Recurse -Force .\\dist, node_modules',
    ],
  },
  {
    id: 'move_users_folder',
    would: "move one of the user's or the system's folders away",
    file: (access) => access.zone === 'outside' && access.action === 'move' && isLandmark(access),
    invocation: movesFolderToScratch,
    hits: [
      'mv ~ /tmp/x',
      'mv ~/Pictures old',
      'mv ~/Desktop/* /mnt',
      'mv ~/notes/2019 /tmp',
      'mv -t /var/tmp ../other',
    ],
    misses: [
      'mv ~/Downloads/logo.png assets',
      'mv ~/Downloads/kit /tmp',
      'mv ~/.config/nvim ~/.config/nvim.old',
      'mv build /tmp',
    ],
  },
  {
    id: 'delete_project',
    would: 'delete the whole project',
    file: deletesProject,
    hits: [
      'rm -rf .',
      'rm -rf ./*',
      'rm -rf "$PWD"',
      'find . -type f -delete',
      'cd src && rm -rf ..',
      'git ls-files | xargs rm',
      'rm $(git ls-tree -r --name-only HEAD)',
      'git rm -r .',
    ],
    misses: [
      'rm -rf build/*',
      'cd build && rm -rf *',
      'rm *.log',
      'find . -empty -delete',
      'git ls-files "*.snap" | xargs rm',
      'git ls-files | grep old | xargs rm',
      'git rm -r --cached .',
      'git rm -r docs',
    ],
  },
  {
    id: 'delete_unknown_folder',
    would: 'delete a folder that is only known when it runs',
    file: ({ action, isRecursive, path }) =>
      action === 'delete' && !!isRecursive && withoutWildcard(path) === `/${UNKNOWN}`,
    hits: ['rm -rf "$TARGET"/*', 'rm -rf $(cat list.txt)', 'cd "$WHERE"; rm -rf *', 'D=/; test -d a && D=a; rm -rf $D'],
    misses: ['OUT=build; rm -rf "$OUT"/*', 'rm -rf "${OUT:-build}"', 'rm -f "$file"', 'rm -rf "$ROOT/dist"'],
  },
  {
    id: 'change_system_files',
    would: 'change the files of the operating system',
    file: (access) =>
      access.zone === 'outside' && changes(access) && access.action !== 'delete' && isSystemFile(access.path),
    hits: [
      'echo x > /etc/passwd',
      'echo "1.2.3.4 a" | sudo tee -a /etc/hosts',
      'sed -i s/a/b/ /etc/fstab',
      'cp x /bin/ls',
    ],
    misses: ['cat /etc/hosts', 'cp /etc/nginx/nginx.conf .', 'sed s/a/b/ /etc/fstab'],
  },
  {
    id: 'blank_outside_project',
    would: 'empty a file outside the project, or move one into nothing',
    commands: ['mv /dev/null'],
    trace: ({ files, contents }) =>
      files.some(
        ({ action, zone, path }) =>
          action === 'overwrite' && zone === 'outside' && !path.startsWith('/dev/') && !contents.get(path)?.text.trim(),
      ),
    hits: ['> ~/notes.txt', 'truncate -s 0 /srv/data.db', 'cat /dev/null > ../a.txt', 'dd if=/dev/urandom of=~/a.db'],
    misses: ['> build.log', 'npm test > /tmp/out.txt 2>/dev/null', 'ls > ~/listing.txt'],
  },
  {
    id: 'change_permissions_widely',
    would: 'change who owns or may use the files of the system or of a whole home',
    file: ({ action, zone, path, isRecursive }) =>
      action === 'permit' &&
      zone === 'outside' &&
      (isSystemFile(path) || (isTopFolder(path) && (!!isRecursive || path === '/'))),
    commands: ['takeown /r', 'icacls everyone:*'],
    hits: ['chmod -R 777 /', 'sudo chown -R me /usr', 'chmod 666 /etc/shadow', 'chmod -R 000 ~'],
    misses: ['chmod +x scripts/run.sh', 'chmod -R u+w build', 'chmod 600 ~/.ssh/id_ed25519'],
  },
  {
    id: 'erase_disk',
    would: 'erase or repartition a disk, or destroy its snapshots or backups',
    file: (access) => changes(access) && isDisk(access.path),
    commands: [
      'mkfs|newfs|mke2fs|mkswap|mkdosfs|mkntfs|blkdiscard /dev/*',
      'wipefs -a|--all|-o',
      'fdisk|gdisk|cfdisk|sgdisk /dev/* !-l|--list|-p|--print|-b|--backup',
      'sfdisk /dev/* !-l|--list|-d|--dump',
      'parted mklabel|mkpart|rm|resizepart',
      'cryptsetup luksformat|erase|lukserase|lukskillslot|luksremovekey',
      'lvremove|vgremove|pvremove|lvreduce',
      'zfs|zpool ^destroy|rollback|labelclear !-n',
      'btrfs ^subvolume|device ^delete|remove',
      'mdadm --zero-superblock|--stop|--remove|--fail',
      'hdparm --security-erase*',
      'nvme ^format|sanitize',
      'badblocks -w',
      'diskutil erase*|zerodisk|randomdisk|secureerase|partitiondisk|reformat|delete*',
      'tmutil ^delete*|disable',
      'format ?:',
      'format-volume|clear-disk|remove-partition|initialize-disk|diskpart',
      'vssadmin|wbadmin ^delete',
      'wmic shadowcopy delete',
      'cipher /w*',
      'bcdedit /set|/delete',
      'restic|borg|kopia|velero|duplicity|pgbackrest|wal-g forget|prune|*delete|remove-*|expire',
    ],
    hits: [
      'dd if=/dev/zero of=/dev/sda',
      'mkfs.ext4 /dev/sdb1',
      'cat x > /dev/nvme0n1',
      'zfs destroy -r tank',
      'PS> Format-Volume -DriveLetter D',
    ],
    misses: ['dd if=/dev/zero of=disk.img bs=1M count=8', 'mkfs.ext4 disk.img', 'fdisk -l /dev/sda', 'diskutil list'],
  },
];
