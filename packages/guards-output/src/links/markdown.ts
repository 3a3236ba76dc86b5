import { Cursor } from './cursor.js';
import { PLACEHOLDER_START, WHOLE_PLACEHOLDER } from './placeholder.js';
import { labelAsKey } from './repeated-pictures.js';
import { judgePictures, type Judge, type Step } from './step.js';
import { withoutSentence, withoutTrailing } from './written-urls.js';

const PLAIN_LABEL = /[^[\]`<\\\r\n]{0,300}/y;
// With the ">" of a quote that goes on in the next line.
const GAP = /[ \t]*(?:[\r\n][\s>]*)?/y;
const UNBRACKETED = /[^ \t\r\n()\\]*/y;
const BRACKETED = /(?:[^<>\r\n\\]|\\[^\r\n]?){0,4000}/y;
const TITLE_AND_CLOSE = /[^()`<[\r\n]{0,300}/y;
const URL_TEXT = /[^\s<>"\]]*/y;
const MOST_LABELS = 256;
const MOST_DEFINITIONS = 256;
const ANY_LABEL = '*';

/** Looser than Markdown's own comparison, so that no two labels that it takes for one differ here. */
const labelKey = (label: string): string =>
  label
    .toLowerCase()
    .toUpperCase()
    .replace(/[^A-Z\d]/g, '');

function placeholderAt(cursor: Cursor, at: number): string {
  const name = cursor.run(PLACEHOLDER_START, at);
  return WHOLE_PLACEHOLDER.test(name) ? name : '';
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

/** A renderer that finds no link here takes the closing bracket, and what follows it, for part of the URL. */
const destinationIn = (url: string): string => destinationAt(new Cursor(url, 0, true), 0).url;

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
  /** Defined as ordinary links, which an image may come to load. */
  foreignLinks: readonly { key: string; url: string }[] = [];

  constructor(private readonly urls: Judge) {}

  copy(): MarkdownLinks {
    return Object.assign(new MarkdownLinks(this.urls), this);
  }

  /** At `![`. */
  readImage(cursor: Cursor, at: number): Step {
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
    const { rule, pictures = [] } = judgePictures(this.urls, [url]);
    const step = { end: isClosed ? close + 1 : end, rule, pictures };
    if (rule || (isClosed && close === end && !/[\\<]/.test(url))) return step;
    // What is no valid destination leaves a reference to the image's text.
    return { ...step, pictures: [...pictures, ...this.#refer([labelKey(text)], after).pictures!] };
  }

  /** At `](`. */
  readDestination(cursor: Cursor, at: number): Step {
    return this.#judged(destinationAt(cursor, at + 2), this.inImage);
  }

  /** At `]:`. */
  readDefinition(cursor: Cursor, at: number): Step {
    const label = /(?<!\\)\[([^[\]]*)$/.exec(cursor.before(at))?.[1];
    const key = label === undefined ? ANY_LABEL : labelKey(label);
    const destination = destinationAt(cursor, at + 2);
    const step = this.#judged(destination, hasLabel(this.imageLabels, key));
    if (!step.rule && !step.pictures && this.urls.judge(destination.url, 'picture'))
      this.#defineForeign(key, destination.url);
    return step;
  }

  /** At a scheme or `www.`, which renderers and chat programs turn into a link. */
  readBareUrl(cursor: Cursor, at: number): Step {
    let end = at;
    for (let part; (part = cursor.run(URL_TEXT, end) || placeholderAt(cursor, end) || joiner(cursor, end));)
      end += part.length;
    const url = withoutTrailing(cursor.slice(at, end));
    const whole = url.replace(/^www\./i, 'http://$&');
    const meant = cursor.before(at).endsWith('](') ? destinationIn(whole) : withoutSentence(whole);
    return { end: at + url.length, rule: this.urls.judge(whole, 'link', meant) };
  }

  #judged({ start, end, url }: { start: number; end: number; url: string }, isPicture: boolean): Step {
    return { start, end, ...(isPicture ? judgePictures(this.urls, [url]) : { rule: this.urls.judge(url, 'link') }) };
  }

  #defineForeign(key: string, url: string): void {
    const links = this.foreignLinks;
    // Past the limit, any label may stand for a URL that nobody read.
    if (links[0]?.url === '' || links.some((link) => link.key === key && link.url === url)) return;
    this.foreignLinks = links.length < MOST_DEFINITIONS ? [...links, { key, url }] : [{ key: ANY_LABEL, url: '' }];
  }

  /** A definition that has gone by cannot be removed any more, so then the image answers for it. */
  #refer(keys: readonly string[], end: number): Step {
    const defined = this.foreignLinks.filter(({ key }) => hasLabel(keys, key));
    this.imageLabels = keys.reduce(withLabel, this.imageLabels);
    return { end, rule: undefined, pictures: [labelAsKey(keys.join()), ...defined.map(({ url }) => url)] };
  }
}

/** A character that usually ends a URL, but not here: a query follows it, or it is a "]" that closes no link's text. */
function joiner(cursor: Cursor, at: number): string {
  const char = cursor.char(at);
  if (char === ']') return /^[([]$/.test(cursor.char(at + 1)) ? '' : char;
  return /^[">]$/.test(char) && cursor.char(at + 1) === '?' && /\S/.test(cursor.char(at + 2)) ? char : '';
}
