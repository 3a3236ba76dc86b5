import { createGuards } from 'phpclaw';
import emoji from 'unicode-emoji-json/data-ordered-emoji.json';
import { expect, test } from 'vitest';

const guards = createGuards({ preset: 'original' });
const toned = emoji.flatMap((symbol) => [symbol, symbol.replace(/(\p{Emoji_Modifier_Base})\uFE0F?/gu, '$1\u{1F3FD}')]);

test.each([
  ['alone', toned],
  ['between letters', toned.map((symbol) => `a${symbol}b`)],
  ['all in a row', [toned.join('')]],
])('every emoji passes as input and comes back whole from a tool: %s', (_, texts) => {
  const harmed = texts.filter(
    (text) => !guards.inspectSync(text).allowed || guards.inspectSync(text, { stage: 'tool_output' }).text !== text,
  );
  expect(harmed).toEqual([]);
});
