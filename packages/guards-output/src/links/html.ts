import { decodeHTMLAttribute } from 'entities/decode';
import type { Cursor } from './cursor.js';
import { WHOLE_PLACEHOLDER } from './placeholder.js';
import { judgePictures, type Judge, type Rule, type Step } from './step.js';

// It may go on in the next line, but not past a blank one.
const TAG_TEXT = /(?:[^>\r\n]|(?:\r\n?|\n)(?![ \t]*[\r\n])){0,2000}/y;
/** Its quote is not closed in the same line, and Markdown may end the HTML between two lines. */
const OPEN_VALUE = /=\s*(?:"[^"\r\n]*|'[^'\r\n]*)(?:[\r\n]|$)/;
const ATTRIBUTE_NAME = /[a-z][\w:-]{0,60}/iy;
// With the ">" of a Markdown quote that goes on in the next line.
const GAP = /[ \t\f]*(?:[\r\n][\s>]*)?/y;
const VALUE = /"[^"]*"?|'[^']*'?|[^ \t\r\n\f>]*/y;
const WORD = /\S*/y;
const CANDIDATE = /([^ \t\r\n\f,][^ \t\r\n\f]*)((?<!,)[ \t\r\n\f][^,]*)?/g;
const UP_TO_TAG = /[^<]*/y;
const CLOSING_TAG = /<\/?[a-z]{0,6}>?/iy;

const LOADS = /^(?:src|poster|background|data|codebase|lowsrc|dynsrc|manifest|action|formaction)$/;
const LOADS_SEVERAL = /^(?:srcset|imagesrcset|ping|attributionsrc)$/;
const SHOWS = /^(?:src|poster|background)$/;
const HOLDS_CSS = /^(?:style|fill|stroke|filter|mask|clip-path|cursor|marker(?:-\w+)?)$/;
const RUNS = /^(?:on[a-z]{3,}|srcdoc|http-equiv|attributename)$/;
const HREF = /^(?:xlink:)?href$/;
/** Their `src` is a page or a program, and no picture. */
const EMBEDDING_ELEMENTS = /^(?:script|\w*frame|embed|object|applet|portal|webview)$/;
const LINK_ELEMENTS = /^(?:a|area)$/;
const ELEMENTS_THAT_LOAD_HREF = /^(?:link|base|image|use|feimage|script|pattern|filter|textpath|mpath|\w+gradient)$/;

/** A part of a decoded attribute, as it would be written by itself. It must not be decoded twice. */
const asWritten = (part: string): string => part.replaceAll('&', '&amp;');

/** The URLs of a `srcset`, or nothing if a size leaves a bracket open, in which a comma ends nothing. */
function candidatesOf(srcset: string): string[] | undefined {
  const candidates = [...decodeHTMLAttribute(srcset).matchAll(CANDIDATE)];
  if (candidates.some(([, , size]) => size && size.lastIndexOf('(') > size.lastIndexOf(')'))) return undefined;
  return candidates.map(([, url]) => asWritten(url!.replace(/,$/, '')));
}

/** Reads HTML. It judges attributes one by one, and so need not agree with a browser on where a broken tag ends. */
export class HtmlLinks {
  /** Up to here, `name=value` may be an attribute. After a tag that is not plainly closed, that is for ever. */
  tagEnd = 0;
  /** Where the last tag seemed to end. */
  lastTagEnd = 0;
  hrefLoads = false;
  srcEmbeds = false;

  constructor(private readonly urls: Judge) {}

  copy(): HtmlLinks {
    return Object.assign(new HtmlLinks(this.urls), this);
  }

  /** At `<` and a letter. */
  readTag(cursor: Cursor, at: number, mayBeInQuote: boolean): Step {
    const text = cursor.run(TAG_TEXT, at + 1);
    const isClosed = cursor.char(at + text.length + 1) === '>';
    const end = at + text.length + 1 + Number(isClosed);
    const name = /^[^\s/]*/.exec(text)![0].toLowerCase();
    if (name === 'script' || name === 'style') {
      const step = this.#readElement(cursor, name, text, end);
      if (step.rule) return step;
    }
    if (isClosed && /^[a-z][a-z\d+.-]+:\S*$/i.test(text)) {
      const rule = this.urls.judge(text, 'link');
      if (rule) return { end, rule };
    }
    // The ">" of a placeholder closes nothing once that is restored, nor does that of a Markdown quote.
    const isPlain =
      isClosed &&
      !OPEN_VALUE.test(text) &&
      !WHOLE_PLACEHOLDER.test(`${text.slice(text.lastIndexOf('<'))}>`) &&
      !(mayBeInQuote && /[\r\n][ \t]*$/.test(text));
    const isInBrokenTag = at < this.tagEnd;
    this.hrefLoads =
      ELEMENTS_THAT_LOAD_HREF.test(name) || (this.hrefLoads && (isInBrokenTag || !LINK_ELEMENTS.test(name)));
    this.srcEmbeds = EMBEDDING_ELEMENTS.test(name) || (this.srcEmbeds && isInBrokenTag);
    this.lastTagEnd = end;
    this.tagEnd = Math.max(this.tagEnd, isPlain ? end : Infinity);
    return { end, rule: undefined };
  }

  /** At a word that may be an attribute's name. */
  readAttribute(cursor: Cursor, at: number): Step | undefined {
    const name = cursor.run(ATTRIBUTE_NAME, at).toLowerCase();
    if (![LOADS, LOADS_SEVERAL, HOLDS_CSS, RUNS, HREF].some((kind) => kind.test(name))) return undefined;
    const equals = at + name.length + cursor.run(GAP, at + name.length).length;
    if (cursor.char(equals) !== '=') return undefined;
    const start = equals + 1 + cursor.run(GAP, equals + 1).length;
    const written = cursor.run(VALUE, start);
    const isQuoted = /^["']/.test(written);
    // An open quote takes in whatever the page has after the reply.
    if (isQuoted && (written.length === 1 || !written.endsWith(written[0]!)))
      return { end: start + cursor.run(WORD, start).length, rule: 'remote_content' };
    // An unquoted value ends at the ">" of a placeholder only until that is restored.
    const value = isQuoted ? written.slice(1, -1) : written.replace(/<\w+$/, '$&>');
    const end = start + written.length;
    const pictures = name === 'srcset' ? candidatesOf(value) : SHOWS.test(name) && !this.srcEmbeds && [value];
    if (pictures) return { end, ...judgePictures(this.urls, pictures) };
    return { end, rule: this.#judgeAttribute(name, value) };
  }

  #judgeAttribute(name: string, value: string): Rule | undefined {
    if (RUNS.test(name)) return 'script';
    if (HOLDS_CSS.test(name)) return this.#judgeCss(value);
    if (HREF.test(name)) return this.urls.judge(value, this.hrefLoads ? 'load' : 'link');
    return this.#judgeLoads(
      LOADS.test(name)
        ? [value]
        : [
            value,
            ...decodeHTMLAttribute(value)
              .split(/[\s,]+/)
              .map(asWritten),
          ],
    );
  }

  #judgeLoads(urls: readonly string[]): Rule | undefined {
    return urls.map((url) => this.urls.judge(url, 'load')).find(Boolean);
  }

  #judgeCss(written: string): Rule | undefined {
    const css = decodeHTMLAttribute(written);
    const urls: string[] = [];
    const rest = css.replace(/url\( *(?:"([^"()]*)"|'([^'()]*)'|([^\s"'()]+)) *\)/gi, (_, ...[a, b, c]: string[]) => {
      urls.push(asWritten(a ?? b ?? c!));
      return '';
    });
    // An escape can spell any of these.
    const isObscure = /\\|&\w+;/.test(css) || /url\(|src\(|image(?:-set)?\(|@import|expression\(/i.test(rest);
    return isObscure ? 'remote_content' : this.#judgeLoads(urls);
  }

  /** A script or style sheet, as far as its closing tag if that is the next tag. Without its opening tag it is text. */
  #readElement(cursor: Cursor, name: string, tag: string, start: number): Step {
    const content = cursor.run(UP_TO_TAG, start);
    const closing = cursor.run(CLOSING_TAG, start + content.length);
    const isWhole = closing.toLowerCase() === `</${name}>`;
    const end = isWhole ? start + content.length + closing.length : start;
    if (name === 'style') return { end, rule: isWhole ? this.#judgeCss(content) : 'remote_content' };
    const source = isWhole && content === '' ? /^script src="([^"]+)"(?: async| defer)*$/i.exec(tag)?.[1] : undefined;
    return { end, rule: source && !this.urls.judge(source, 'run') ? undefined : 'script' };
  }
}
