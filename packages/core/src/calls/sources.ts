// A source says what a call reads or writes: its arguments other than content, each as `key=value`.
import { HIGHEST_LIMITS } from '../text/limits.js';
import { fieldAt, mapStrings, type Place } from '../text/map-strings.js';
import type { Masks } from '../text/masks.js';
import { isContent, isKind, pathOf, wordsOf, type Path } from './arguments.js';

type Call = { id?: string; name?: string };

const WRITES = /\b(?:write|edit|editor|replace|patch|update|append|insert|save|modify|put|set|create file)\b/;
const VERBS =
  /\b(?:get|read|show|view|fetch|load|describe|write|edit|replace|patch|update|append|insert|save|modify|put|set)\b/g;
const PRINTS_FILE = /^(?:cat|head|tail|nl|bat|less|more|type|get-content|sed -n) ([^|;&<>`$(*?\n]+)$/i;
const PATCHED_FILE = /^(?:\*\*\* (?:\w+ File|Move to): |\+\+\+ (?:b\/)?|(?:rename|copy) to )(.+)$/gm;

const within = (path: string, folder: string | undefined): string =>
  folder && !/^(?:[\\/~]|\w:)/.test(path) ? `${folder}/${path}` : path;

/** `folders` are those that a relative path starts from, innermost first. */
function asPath(given: string, ...folders: (string | undefined)[]): string {
  const whole = folders.reduce(within, given);
  const steps = whole.trim().split(/[\\/]+/);
  return `path=${steps.filter((step) => step !== '.').join('/')}`;
}

function argumentsIn(args: unknown): { key: string | undefined; path: Path; value: string }[] {
  const all: ReturnType<typeof argumentsIn> = [];
  const gather = (value: string, place: Place | undefined): undefined =>
    void all.push({ key: fieldAt(place), path: pathOf(place), value });
  mapStrings(args, { value: gather, scalar: gather }, HIGHEST_LIMITS);
  return all;
}

/** The one file that a command prints, if that is all it does. */
function filePrintedBy(command: string): string | undefined {
  const words = PRINTS_FILE.exec(command.replace(/^(?:ba|z)?sh -l?c /, '').trim())?.[1]!.split(/ +/) ?? [];
  const files = words.map((word) => word.replace(/^["']|["']$/g, '')).filter((word) => !/^-|^[\d,+]+p?$/.test(word));
  return files.length === 1 ? files[0] : undefined;
}

/** A path means the same to every tool. Other arguments do only to tools for the same thing, such as `get_config` and `set_config`. */
function withSubject(name: string, places: string[]): string[] {
  if (places.length === 0 || places.some((place) => place.startsWith('path='))) return places;
  return [...places, `tool=${wordsOf(name).replace(VERBS, '').trim()}`];
}

/** What a call reads. It is empty if a value in the result could have come from several places. */
function placesRead(args: unknown, cwd: string | undefined): string[] {
  const all = argumentsIn(args).filter(({ path, key }) => !isContent(path) && !isKind('incidental', key));
  const command = all.filter(({ key }) => isKind('command', key)).map(({ value }) => value);
  if (command.length > 1 || command[0]?.includes(' ')) {
    const file = filePrintedBy(command.join(' '));
    return file ? [asPath(file, all.find(({ key }) => isKind('folder', key))?.value, cwd)] : [];
  }
  const places = all.map(({ key, value }) => (isKind('path', key) ? asPath(value, cwd) : `${key}=${value}`));
  return new Set(places.map((place) => place.split('=', 1)[0])).size < places.length ? [] : places;
}

/** Where a call writes its content. It is empty if the tool may do anything else with it. */
function placesWritten(name: string, args: unknown, cwd: string | undefined): string[] {
  if (!WRITES.test(wordsOf(name))) return [];
  return argumentsIn(args).flatMap(({ key, path, value }) => {
    if (isWritten(name, path))
      return /patch/i.test(name) ? [...value.matchAll(PATCHED_FILE)].map(([, file]) => asPath(file!, cwd)) : [];
    if (isKind('incidental', key) || (isKind('command', key) && /^\w+$/.test(value))) return [];
    return isKind('path', key) ? asPath(value, cwd) : `${key}=${value}`;
  });
}

/** Whether this argument is what the tool writes. A patch may be a tool's whole input. */
const isWritten = (name: string, path: Path): boolean =>
  (isContent(path) && !isKind('path', path.at(-1))) ||
  (/patch/i.test(name) && (path.length === 0 || path[0] === 'input'));

/** Whether this argument is what a tool that writes files or records is to write. */
export const writesContent = (name: string, path: Path): boolean => WRITES.test(wordsOf(name)) && isWritten(name, path);

/** Gives what tells whether a secret in this call goes back to where it was read, and nowhere else. */
export function goesBack(
  masks: Masks,
  name: string,
  args: unknown,
  cwd: string | undefined,
): (placeholder: string, path: Path) => boolean {
  const places = withSubject(name, placesWritten(name, args, cwd));
  const coversAll = (source: string): boolean => {
    const read = new Set(JSON.parse(source) as string[]);
    return places.every((place) => read.has(place));
  };
  return (placeholder, path) =>
    places.length > 0 && isWritten(name, path) && [...masks.notes(`sources ${placeholder}`)].some(coversAll);
}

export const sourceOf = (name: string | undefined, args: unknown, cwd: string | undefined): string =>
  JSON.stringify(withSubject(name ?? '', placesRead(args, cwd)));

/** What guards are told of a result's source: the file, if it is one. */
export function contextOfSource(source: string | undefined): { path?: string } {
  const file = (JSON.parse(source ?? '[]') as string[]).find((place) => place.startsWith('path='));
  return file ? { path: file.slice('path='.length) } : {};
}

/** The calls that await their results, so that a secret in one is known to come from what the call read. */
export class OpenCalls {
  readonly #open = new Map<string | undefined, { source: string | undefined; count: number }>();

  constructor(private readonly masks: Masks) {}

  add({ id, name }: Call, args: unknown, cwd?: string): void {
    const source = sourceOf(name, args, cwd);
    const twin = this.#open.get(id ?? name);
    // Two calls that look alike may be answered in either order.
    const isClear = !twin || twin.source === source;
    this.#open.set(id ?? name, { source: isClear ? source : undefined, count: (twin?.count ?? 0) + 1 });
    // The result may reach another process.
    if (id !== undefined) this.masks.note(`call ${id}`, source);
  }

  /** Gives the source of this result. */
  answer({ id, name }: Call): string | undefined {
    const call = this.#open.get(id ?? name);
    if (call && --call.count === 0) this.#open.delete(id ?? name);
    if (call || id === undefined) return call?.source;
    const [noted, other] = this.masks.notes(`call ${id}`);
    return other === undefined ? noted : undefined;
  }
}
