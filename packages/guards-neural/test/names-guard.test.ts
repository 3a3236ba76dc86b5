import { createGuards } from '@phpclaw/core';
import { NamesGuard } from '@phpclaw/guards-neural';
import { checkGuard } from '@phpclaw/testing';
import { expect, test, vi } from 'vitest';

const guard = new NamesGuard();
const chain = (options?) => createGuards({ preset: 'none', use: [new NamesGuard(options)] });
const found = async (text) => (await guard.findAsync(text)).map(({ start, end }) => text.slice(start, end));

test('keeps the contract', () =>
  checkGuard(() => new NamesGuard(), { blocks: ['My name is Mira Okafor.'], allows: ['Where is my order? 🙂'] }));

test.each([
  ['hi its dan whitlock, send it to 14 alder road please', ['dan whitlock', '14 alder road']],
  ['🙂 ﬁne, ask Zoe\u0308 Lindqvist-Brandt.', ['Zoe\u0308 Lindqvist-Brandt']],
  ['This is Mira Okafor’s order.', ['Mira Okafor']],
  ['Ich heiße Katrin Vogel und wohne in der Lindenstraße 8.', ['Katrin Vogel', 'Lindenstraße 8']],
  ['你好，我叫王小明。', ['王小明']],
  ['I bought a Kindle at John Lewis in Manchester.', []],
  ['Vielen Dank', []],
  ['Va bene', []],
  ['Kaputt', []],
  ['Está roto', []],
  ['Stornieren', []],
  ['Sí', []],
  ['故障', []],
  ['Mi whatsapp: +34 612 345 678', []],
  ['Hauptstraße 12a, Bestellung 55120 fehlt', ['Hauptstraße 12a']],
  ['Order 48210 Dyson Airwrap broken', []],
  ['Encomenda 550912, Rua do Carmo, 31', ['Rua do Carmo, 31']],
  ['Vielen Dank, Katrin Vogel', ['Katrin Vogel']],
  ['Pedido 88213 cancelado', []],
  ['Il pacco non è mai arrivato, ordine n. 5593021. Sono molto deluso.', []],
  ['Will you mark the bill as paid in June?', []],
  ['const total = await prisma.order.count({ where: { userId } });', []],
  ['Write to <PERSON_1> at <ADDRESS_1>.', []],
])('in %j it finds %j', async (text, expected) => {
  expect(await found(text)).toEqual(expected);
});

test.each(['Salut', 'Obrigado', 'Llegó tarde', 'ben elif kaya, kargom nerede'])(
  'a chat masks %j as a text does',
  async (text) => {
    const exchange = chain().exchange();
    const { messages } = await exchange.admit([{ role: 'user', content: text }]);
    expect(messages[0].content.replace(/_\w+>/, '_1>')).toBe((await chain().inspect(text)).text);
  },
);

test('an allowed name stays, and others in the text do not', async () => {
  const text = 'Mira Okafor asked for Dan Whitlock.';
  expect(await found(text)).toHaveLength(2);
  expect((await chain({ allow: ['dan whitlock'] }).inspect(text)).text).toBe('<PERSON_1> asked for Dan Whitlock.');
});

test('masks the cells of a table one by one', async () => {
  const { text } = await chain().inspect('nr,forename,surname\n1,Ines,Moreau\n2,Mark,Webber', { stage: 'tool_output' });
  expect(text).toBe('nr,forename,surname\n1,<PERSON_1>,<PERSON_2>\n2,<PERSON_3>,<PERSON_4>');
});

test('finds a name wherever it falls in a long text', async () => {
  const text = Array.from({ length: 30 }, (_, index) => `${'The parcel is late. '.repeat(index % 7)}Ask Mira Okafor.`);
  expect(await found(text.join(' '))).toEqual(Array(30).fill('Mira Okafor'));
});

test('masks through escapes, keeps JSON whole, and restores', async () => {
  const text = String.raw`{"customer":"J\u00fcrgen Brandt","note":"Thanks,\nMira Okafor","status":"open"}`;
  const verdict = await chain().inspect(text, { stage: 'tool_output' });
  expect(JSON.parse(verdict.text)).toEqual({ customer: '<PERSON_1>', note: 'Thanks,\n<PERSON_2>', status: 'open' });
  expect(JSON.parse(verdict.vault.restore(verdict.text))).toEqual(JSON.parse(text));
});

test('in a structure it masks people, and leaves keys and other values', async () => {
  const rest = { id: 'a7', status: 'pending', role: 'admin', city: 'Austin', sku: 'lamp', tags: ['beta', 'misc'] };
  const { value } = await chain().inspectValue({ first_name: 'Mira', ...rest }, { stage: 'tool_output' });
  expect(value).toEqual({ first_name: '<PERSON_1>', ...rest });
});

test('past its budget it refuses the text, or if told to, masks the start and says so', async () => {
  const text = `I am Mira Okafor. ${'The parcel is late. '.repeat(10)}`;
  expect(await chain({ budget: 50 }).inspect(text)).toMatchObject({
    allowed: false,
    code: 'text_too_long',
  });

  const [emit, warn] = [vi.fn(), vi.spyOn(console, 'warn').mockImplementation(() => {})];
  const verdict = await chain({ budget: 50, overBudget: 'warn' }).inspect(text, { emit });
  warn.mockRestore();
  expect(verdict.text).toBe(text.replace('Mira Okafor', '<PERSON_1>'));
  expect(emit).toHaveBeenCalledWith('guard.over_budget', expect.objectContaining({ unread: text.length - 50 }));
});
