import { JsonPosition } from './json-position.js';

// Each looks back from just after a slash or a question mark, and captures what stands before the URL.
const WITH_SLASHES = /(?<=(.{0,3})(?:\b([a-z][a-z\d+]{1,15}):|(?<=["'(=]))\\?\/\\?\/)/isy;
const WITHOUT_SCHEME = /(?<=(^|.{0,2}[\s"'(<=:])((?:[a-z\d-]{1,63}\.){1,5}[a-z]{2,24})(?::\d{1,5})?[/?])/isy;
const LOOK_BEHIND = 400;
/** How much of what follows a value is needed to tell its host. */
export const LOOK_AHEAD = 320;

const IN_AUTHORITY = /[\p{L}\p{N}.:@%~!$&+=_[\]-]/u;
// It reads through placeholders, since a host may be masked.
const REST_OF_AUTHORITY = /^(?:[\p{L}\p{N}.:@%~!$&+=_[\]-]|<\w{3,42}>|<\w{0,42}$){0,300}/u;
const LONGEST_AUTHORITY = 300;
const HTML_ATTRIBUTE = /=\\?["']$|\(<$/;
const UNSPACED_STOP = /[\u3001\u3002\uFF09\uFF0C\uFF1B]/;
const SEPARATOR = /[|`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;
const PARAMETER = /[?&]([\w.[\]-]{1,60})=[^?&=]*$/;
// A relative address, a form as curl takes it, or a link to a phone.
const BEFORE_PARAMETER = /(?:[?&]|\s(?:-d|--data) ["']?)[\w.[\]-]{1,60}=$|\(tel:$/;
const BEFORE_JSON_VALUE = /"([^"]{1,60})"\s{0,4}:\s{0,4}"$/;
const OPENS_JSON_OR_URL = /[[{/?]/g;
const VALUE = '\0';

type Url = {
  authority: string;
  inPath: boolean;
  /** The quote or bracket that will close it. */
  closer: string | undefined;
  /** In an HTML attribute, a space does not end a URL. */
  holdsSpaces: boolean;
  openBrackets: number;
  /** What has followed the host, as far as it is kept. */
  path: string;
  /** It has run over a sign at which a reader would think it ended, as in a table's row. */
  mayHaveEnded: boolean;
};

const CLOSERS: Record<string, string> = { '"': '"', "'": "'", '(': ')', '<': '>', '`': '`' };

/** Knows, while a text is written from left to right, whether it stands in a JSON string and whether in a URL. */
export class Surroundings {
  json = new JsonPosition();
  #recent = '';
  #url: Url | undefined;

  /** With `isUrl`, the whole text is an address, spaces and all. */
  constructor(private readonly isUrl: boolean = false) {}

  get inUrl(): boolean {
    return this.#url !== undefined;
  }

  /** Which part of a URL it stands in: `@` before the path, `?NAME` in a parameter, or else the path so far. */
  get partOfUrl(): string {
    if (!this.#url?.inPath) return '@';
    const parameter = PARAMETER.exec(this.#url.path)?.[1];
    return parameter === undefined ? this.#url.path : `?${parameter}`;
  }

  get mayHaveLeftUrl(): boolean {
    return this.#url?.mayHaveEnded ?? false;
  }

  get followsParameterName(): boolean {
    return '=:'.includes(this.#recent.slice(-1)) && BEFORE_PARAMETER.test(this.#recent.slice(-80));
  }

  /** The key whose string has just been opened. */
  get jsonKey(): string | undefined {
    return BEFORE_JSON_VALUE.exec(this.#recent.slice(-80))?.[1];
  }

  clone(): Surroundings {
    const copy = new Surroundings(this.isUrl);
    [copy.json, copy.#recent, copy.#url] = [this.json.clone(), this.#recent, this.#url && { ...this.#url }];
    return copy;
  }

  advance(text: string): void {
    const read = this.#recent + text;
    for (let at = this.#recent.length; at < read.length; at++) {
      if (!this.#url && (at = this.json.skipProse(read, at, OPENS_JSON_OR_URL)) === read.length) break;
      const character = read[at]!;
      const isEscaped = this.json.inString && this.json.unfinished === 1;
      const part = this.json.step(character);
      if (this.#url) {
        const endsString = part === 'syntax' && character === '"';
        const stays =
          !endsString && this.#stepInUrl(this.#url, isEscaped && character === 'n' ? '\n' : character, read[at - 1]);
        if (!stays) this.#url = undefined;
      } else if (character === '/' || character === '?') this.#url = this.#opening(read, at + 1);
    }
    this.#recent = read.slice(-LOOK_BEHIND);
  }

  /** Whether `hostAround` could give another answer once more text has followed. */
  waitsFor(after: string): boolean {
    return this.#url?.inPath === false && REST_OF_AUTHORITY.exec(after)![0].length === after.length;
  }

  /** The host of the URL that a value written here would be part of, unless the value is the host itself. */
  hostAround(after: string): string | undefined {
    if (!this.#url) return undefined;
    const { authority, inPath } = this.#url;
    const whole = inPath ? authority : authority + VALUE + REST_OF_AUTHORITY.exec(after)![0].replace(/[<>]/g, '');
    const host = whole.slice(whole.lastIndexOf('@') + 1).replace(/:[\d\0]{0,5}\.?$|\.$/, '');
    return host === VALUE || host === '' ? undefined : host.toLowerCase();
  }

  #opening(read: string, at: number): Url | undefined {
    WITH_SLASHES.lastIndex = WITHOUT_SCHEME.lastIndex = at;
    const slashes = WITH_SLASHES.exec(read);
    const [, before, name] = slashes ?? WITHOUT_SCHEME.exec(read) ?? [];
    if (before === undefined || (slashes && name === 'file')) return undefined;
    return {
      authority: slashes ? '' : name!,
      inPath: !slashes,
      closer: CLOSERS[before.slice(-1)],
      holdsSpaces: this.isUrl || HTML_ATTRIBUTE.test(before),
      openBrackets: 0,
      path: slashes ? '' : read[at - 1]!,
      mayHaveEnded: false,
    };
  }

  /** Says whether the URL goes on. */
  #stepInUrl(url: Url, character: string, previous: string | undefined): boolean {
    if (!url.inPath) {
      if ('/\\?#'.includes(character)) [url.inPath, url.path] = [url.authority !== '', character];
      else if (!IN_AUTHORITY.test(character)) return false;
      else url.inPath = (url.authority += character).length > LONGEST_AUTHORITY;
      return true;
    }
    url.path = url.path.slice(-LOOK_BEHIND) + character;
    if (this.isUrl) return true;
    const separates = SEPARATOR.test(character) || (character === ',' && !url.path.includes('?'));
    url.mayHaveEnded ||= separates && url.closer === undefined;
    if (character === '(') url.openBrackets++;
    if (character === url.closer && previous !== '\\') return character === ')' && url.openBrackets-- > 0;
    if (/\s/.test(character)) return url.holdsSpaces && character !== '\n';
    return url.closer !== undefined || !(UNSPACED_STOP.test(character) || (character === '/' && previous === '<'));
  }
}
