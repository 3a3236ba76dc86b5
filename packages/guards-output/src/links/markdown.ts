import type { Cursor } from './cursor.js';
import { withoutTrailing } from './quoted-urls.js';
import type { Step } from './step.js';
import type { UrlJudge, Use } from './url-judge.js';

const PLAIN_LABEL = /[^[\]`<\\\r\n]{0,300}/y;
// With the ">" of a quote that goes on in the next line.
const GAP = /[ \t]*(?:[\r\n][\s>]*)?/y;
const UNBRACKETED = /[^ \t\r\n()\\]*/y;
const BRACKETED = /(?:[^<>\r\n\\]|\\[^\r\n]?){0,4000}/y;
const TITLE_AND_CLOSE = /[^()`<[\r\n]{0,300}/y;
const URL_TEXT = /[^\s<>"\]]*/y;
const NAME_IN_BRACKETS = /<[\w\\]{0,50}>?/y;
const PLACEHOLDER = /^<[a-z][\w\\]*_\d+\\*>$/i;
const MOST_LABELS = 256;
const ANY_LABEL = '*';

/** Looser than Markdown's own comparison, so that no two labels that it takes for one differ here. */
const labelKey = (label: string): string =>
  label
    .toLowerCase()
    .toUpperCase()
    .replace(/[^A-Z\d]/g, '');

function placeholderAt(cursor: Cursor, at: number): string {
  const name = cursor.run(NAME_IN_BRACKETS, at);
  return PLACEHOLDER.test(name) ? name : '';
}

function destinationAt(cursor: Cursor, from: number): { start: number; end: number; url: string } {
  const start = from + cursor.run(GAP, from).length;
  let end = start;
  if (cursor.char(start) === '<' && !placeholderAt(cursor, start)) {
    end++;
    for (let part; (part = cursor.run(BRACKETED, end) || placeholderAt(cursor, end));) end += part.length;
    return { start, end: end + Number(cursor.char(end) === '>'), url: cursor.slice(start + 1, end) };
  }
  for (let depth = 0; ; end++) {
    end += cursor.run(UNBRACKETED, end).length;
    const char = cursor.char(end);
    if (char === '\\') end += Number(/[()\\]/.test(cursor.char(end + 1)));
    else if (char === '(') depth++;
    else if (char !== ')' || depth-- === 0) return { start, end, url: cursor.slice(start, end) };
  }
}

const hasLabel = (labels: readonly string[], key: string): boolean =>
  labels.includes(key) || labels.includes(ANY_LABEL) || (key === ANY_LABEL && labels.length > 0);

const withLabel = (labels: readonly string[], key: string): readonly string[] =>
  labels.includes(key) ? labels : labels.length < MOST_LABELS ? [...labels, key] : [ANY_LABEL];

/** Reads Markdown's images, links and definitions, and URLs in running text. */
export class MarkdownLinks {
  /** An image's text was too intricate to follow, so any destination may be its own. */
  inImage = false;
  /** What a removal leaves is itself a label, and could follow a "!". */
  imageLabels: readonly string[] = ['REDACTED'];
  /** Defined as ordinary links, which must not be loaded. */
  foreignLabels: readonly string[] = [];

  constructor(private readonly urls: UrlJudge) {}

  copy(): MarkdownLinks {
    return Object.assign(new MarkdownLinks(this.urls), this);
  }

  /** At `![`. */
  readImage(cursor: Cursor, at: number): Step | undefined {
    const text = cursor.run(PLAIN_LABEL, at + 2);
    const after = at + text.length + 3;
    if (cursor.char(after - 1) !== ']') {
      const step = this.#refer([ANY_LABEL], at + 2);
      this.inImage = true;
      return step;
    }
    if (cursor.char(after) === '[') {
      const label = cursor.run(PLAIN_LABEL, after + 1);
      const end = after + label.length + 2;
      return cursor.char(end - 1) === ']'
        ? this.#refer([labelKey(text), labelKey(label)], end)
        : this.#refer([ANY_LABEL], after);
    }
    if (cursor.char(after) !== '(') return this.#refer([labelKey(text)], after);

    const { end, url } = destinationAt(cursor, after + 1);
    const close = end + cursor.run(TITLE_AND_CLOSE, end).length;
    const isClosed = cursor.char(close) === ')';
    const rule = this.urls.judge(url, 'load');
    if (rule) return { end: isClosed ? close + 1 : end, rule };
    // What is no valid destination leaves a reference to the image's text.
    const step = isClosed && close === end && !/[\\<]/.test(url) ? undefined : this.#refer([labelKey(text)], after);
    return step ?? { end, rule };
  }

  /** At `](`. */
  readDestination(cursor: Cursor, at: number): Step {
    return this.#judged(destinationAt(cursor, at + 2), this.inImage ? 'load' : 'link');
  }

  /** At `]:`. */
  readDefinition(cursor: Cursor, at: number): Step {
    const label = /(?<!\\)\[([^[\]]*)$/.exec(cursor.before(at))?.[1];
    const key = label === undefined ? ANY_LABEL : labelKey(label);
    const destination = destinationAt(cursor, at + 2);
    const step = this.#judged(destination, hasLabel(this.imageLabels, key) ? 'load' : 'link');
    if (!step.rule && this.urls.judge(destination.url, 'load')) this.foreignLabels = withLabel(this.foreignLabels, key);
    return step;
  }

  /** At a scheme or `www.`, which renderers and chat programs turn into a link. */
  readBareUrl(cursor: Cursor, at: number): Step {
    let end = at;
    for (let part; (part = cursor.run(URL_TEXT, end) || placeholderAt(cursor, end) || joiner(cursor, end));)
      end += part.length;
    const url = withoutTrailing(cursor.slice(at, end));
    return { end: at + url.length, rule: this.urls.judge(url.replace(/^www\./i, 'http://$&'), 'link') };
  }

  #judged({ start, end, url }: { start: number; end: number; url: string }, use: Use): Step {
    return { start, end, rule: this.urls.judge(url, use) };
  }

  /** A definition that has gone by cannot be removed any more, so then the image is. */
  #refer(keys: readonly string[], end: number): Step | undefined {
    if (keys.some((key) => hasLabel(this.foreignLabels, key))) return { end, rule: 'remote_content' };
    this.imageLabels = keys.reduce(withLabel, this.imageLabels);
    return undefined;
  }
}

/** A character that usually ends a URL, but not here: a query follows it, or it is a "]" that closes no link's text. */
function joiner(cursor: Cursor, at: number): string {
  const char = cursor.char(at);
  if (char === ']') return /^[([]$/.test(cursor.char(at + 1)) ? '' : char;
  return /^[">]$/.test(char) && cursor.char(at + 1) === '?' && /\S/.test(cursor.char(at + 2)) ? char : '';
}
