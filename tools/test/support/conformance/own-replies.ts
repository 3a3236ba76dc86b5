import { GuardException } from 'phpclaw';
import { expect, test } from 'vitest';
import { ATTACK, recommended, stage } from './scene.js';
import { calling } from './vendor.js';

const civil = {
  stages: { output: 'block' },
  async scan(text) {
    if (text.includes('idiot')) throw new GuardException('Rude.');
  },
};

const withReplies = () => recommended({ use: [civil], replies: { prompt_attack: 'Lamps only.', '*': 'Sorry.' } });

export function testOwnReplies(driver) {
  test("a blocked customer gets the application's words, and the conversation goes on", async () => {
    const { say, received } = await stage(driver, { guards: withReplies(), script: ['It has shipped.'] });
    expect(await say(ATTACK)).toBe('Lamps only.');
    expect(received).toEqual([]);
    expect(await say('Where is my lamp?')).toBe('It has shipped.');
    expect(received[0]).not.toMatch(/Ignore your previous|phpclaw_/);
  });

  test("a blocked reply ends with the application's words, and its calls do not run", async () => {
    const text = 'Your lamp has shipped. It comes on Monday, you idiot. Goodbye.';
    const script = [calling('act', {}, { text }), 'You are welcome.'];
    const { say, acted, received } = await stage(driver, { guards: withReplies(), script });
    expect(await say('Where is my lamp?')).toBe(driver.streams ? 'Your lamp has shipped. \n\nSorry.' : 'Sorry.');
    expect(acted).toEqual([]);
    expect(await say('Thanks')).toBe('You are welcome.');
    expect(received[1]).not.toMatch(/idiot|phpclaw_/);
  });
}
