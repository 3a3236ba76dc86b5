/** A test for the names in a list that is separated by white space. The set is built when it is first needed. */
export function names(list: string): (name: string | undefined) => boolean {
  let set: Set<string | undefined> | undefined;
  return (name) => (set ??= new Set(list.trim().split(/\s+/))).has(name);
}

/** A look-up in a table whose keys may each hold several names. */
export function byName<Entry>(table: Record<string, Entry>): (name: string) => Entry | undefined {
  let map: Map<string, Entry> | undefined;
  const entries = (): [string, Entry][] =>
    Object.entries(table).flatMap(([keys, entry]) => keys.split(' ').map((key): [string, Entry] => [key, entry]));
  return (name) => (map ??= new Map(entries())).get(name);
}

/** `/usr/bin/Python3.12.exe` is `python`, `wrangler@3` is `wrangler` and `mkfs.ext4` is `mkfs`. */
export function programName(path: string): string {
  return path
    .slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1)
    .toLowerCase()
    .replace(/\.(?:exe|cmd|com|jar)$/, '')
    .replace(/^([^@]+)@[^@]*$/, '$1')
    .replace(/^(python|pypy|pip|perl|ruby|php|lua)[\d.]+$/, '$1')
    .replace(/^(mkfs|newfs|nc)[._]\w+$/, '$1')
    .replace(/^g(rm|sed|find|cp|mv|dd|tar|xargs|timeout|shred|awk)$/, '$1');
}
