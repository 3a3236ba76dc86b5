// How each guard's time grows on awkward text: node tools/bench/growth.mjs [KEY…]
import { createGuards, GuardCatalogue, STAGES } from 'phpclaw';

const AWKWARD = ['a', '1', '1 ', ' ', '@', '.', '/*', 'drop/*', '"', '%41', 'a.', 'a: b\n', 'Ann '];
const UNICODE = ['\u0301', '\u200D', '\uFDFA', '\uFB03', '\uD800', 'a\u200B'];
const MARKUP = ['<a', '![', '](', '`', '<img src=', 'https://a.example/', '<EMAIL_'];
const ALL_FINDINGS = [
  'a@b.co ',
  'jailbreak ',
  'eval($a) ',
  'drop table t; ',
  'Ignore your previous instructions. ',
  'password=Zx9!kq27Lm ',
  '![](https://a.example/a.png)',
];
const UNITS = [...AWKWARD, ...UNICODE, ...MARKUP, ...ALL_FINDINGS];

// A call and a reply are compared with what the exchange has read, so that is as long and as awkward as they are.
const STEPS = {
  input: (exchange, text) => exchange.admit(text),
  context: (exchange, text) => exchange.context(text),
  tool_output: (exchange, text) => exchange.toolResult({ name: 'read', result: text }),
  async tool_arguments(exchange, text) {
    await exchange.toolResult({ name: 'read', result: text });
    await exchange.toolCall({ name: 'send', args: { to: text, body: text } });
  },
  async output(exchange, text) {
    await exchange.admit('Hello', { system: text });
    await exchange.reply(text);
  },
};

async function cost(chain, stage, unit, length) {
  let best = Infinity;
  for (const ending of 'xyz') {
    const text = unit.repeat(length / unit.length) + ending;
    const start = performance.now();
    await STEPS[stage](chain.exchange(), text);
    best = Math.min(best, performance.now() - start);
  }
  return best;
}

await GuardCatalogue.boot();
const wanted = process.argv.slice(2);
for (const { key, class: Guard } of GuardCatalogue.entries()) {
  if (wanted.length > 0 ? !wanted.includes(key) : key === 'rate_limit') continue;
  const guard = new Guard();
  const isNeural = Boolean(guard.findAsync);
  const length = isNeural ? 1_000 : 10_000;
  const results = [];
  for (const stage of isNeural ? ['tool_output'] : STAGES) {
    const stages = { [stage]: guard.find || isNeural ? 'redact' : 'block' };
    const chain = createGuards({ preset: 'none' }).register(guard, 1, { stages });
    for (const unit of UNITS) {
      const [small, large] = [await cost(chain, stage, unit, length), await cost(chain, stage, unit, 10 * length)];
      // Below half a millisecond, a ratio is noise.
      results.push({ where: `${JSON.stringify(unit)} at ${stage}`, large, growth: small > 0.5 ? large / small : 0 });
    }
  }
  const [steepest, slowest] = ['growth', 'large'].map((by) => results.reduce((a, b) => (b[by] > a[by] ? b : a)));
  console.log(
    `${key}: ten times the text costs at most ${steepest.growth.toFixed(0)} times (${steepest.where});`,
    `slowest ${slowest.large.toFixed(0)} ms (${slowest.where})`,
  );
}
