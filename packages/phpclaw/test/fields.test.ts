import { createGuards, PiiDetectionGuard, SecretsGuard } from 'phpclaw';
import { expect, test } from 'vitest';

const pii = new PiiDetectionGuard({ extended: true });
const secrets = new SecretsGuard();
const found = (text, guards: (PiiDetectionGuard | SecretsGuard)[] = [pii, secrets]) =>
  guards
    .flatMap((guard) => guard.find(text))
    .sort((a, b) => a.start - b.start)
    .map(({ start, end }) => text.slice(start, end));

// What must be found stands between « and ».
test.each([
  '{"first_name":"«Ann»","lastName":"«O\'Vale»","street":"«Mill Lane»","house_number":"«4b»","postcode":"«LS1 4AP»"}',
  '{\\"billing_last_name\\":\\"«van der Berg»\\",\\"zip\\":«10115»}',
  '{"id":7,"name":"«Ann Vale»","email":"«ann@lamps.example»","item":{"name":"Desk Lamp"}}',
  '{"customer": {"id": 7, "name": "«Ann Vale»"}}',
  'recipient:\n  name: «Ann Vale»\n  address_line_1: «4 Mill Lane»\n',
  'Vorname: «Jörg», Nachname: «Müller». Bitte ändern.',
  'Adresse: «Hauptstraße 12a», Bestellung 55120 fehlt',
  '**Prénom :** «Zoé»\nCode postal : «75011»',
  '姓名：«王小灯»，地址：«北京市朝阳区建国路88号»。',
  'Фамилия: «Иванова»',
  '/signup?first_name=«Ann»&plan=free',
  '<Surname>«Vale»</Surname>',
  '\uFEFFsku;Last Name;PLZ\r\nA1;"«Vale»";«10115»\r\nA2;«Roy»;«80331»\r\n',
  '| Name | Phone | Passwort |\n|-|-|-|\n| «Ann Vale» | | «otter77» |',
  '| Field | Value |\n|-|-|\n| Surname | «Vale» |',
  '+----+---------+\n| id | surname |\n+----+---------+\n|  1 | «Vale»    |\n+----+---------+',
  'id  surname  plan\n--  -------  ----\n1   «Vale»     Free',
  '<table><tr><th>Item</th><th>Surname</th></tr><tr><td>Lamp</td><td><b>«Vale»</b></td></tr></table>',
  '<dl><dt>Street</dt><dd>«Mill Lane»</dd></dl>',
  '<input value="«otter77»" type="password"><input name="fname" value="«Ann»">',
  '- textbox "Last name" [ref=e4]: «Vale»',
  "INSERT INTO customers (id, name, made, password) VALUES (1, '«Ann O''Vale»', now(), '«otter77»'), (2, '«Bo Roy»', f(1, 2), NULL);",
  '{"fields":[{"name":"id"},{"name":"surname"}],"rowCount":1,"rows":[[1,"«Vale»"]]}',
  '{"values":[["Item","Surname"],["Lamp, red","«Vale»"]]}',
  '{"Kennwort": "«otter77»"}',
  '{"name":"Desk Lamp","file_name":"Report","full_name":"lamps/shop","zip":"1.2.3"}',
  "INSERT INTO products (id, name) VALUES (1, 'Desk Lamp');",
  '{"first_name":"First name","last_name":"Nachname","street":"Enter your street"}',
  'interface User { firstName: string; lastName: String, street: Street }',
  'const user = { firstName: form.first, lastName: Faker.last(), address: server.address() };',
  'ip_address: localhost\naddress: 0x7ffe 12\nWall Street: Stocks Fell',
  'first_name, last_name,\nemail, phone,',
  'first_name: <PERSON_1>',
])('finds what is marked in %j', (marked) => {
  expect(found(marked.replace(/[«»]/g, ''))).toEqual(marked.match(/(?<=«)[^»]+/g) ?? []);
});

const cleaned = async (value) => (await createGuards().inspectValue(value, { stage: 'tool_output' })).value;

test('reads the keys and columns of a structure', async () => {
  expect(await cleaned({ customer: { name: 'Ann Vale', zip: 10115 }, items: [{ name: 'Desk Lamp' }] })).toEqual({
    customer: { name: '<PERSON_1>', zip: '<ADDRESS_1>' },
    items: [{ name: 'Desk Lamp' }],
  });
  const columns = ['id', 'surname', 'dob'];
  const rows = [[7, 'Vale', '1984-06-17']];
  const masked = [[7, '<PERSON_1>', '<DATE_OF_BIRTH_1>']];
  expect(await cleaned({ rows, columns })).toEqual({ rows: masked, columns });
  expect(await cleaned([columns, ...rows])).toEqual([columns, ...masked]);
});

test('a house number does not spread to a count', async () => {
  expect(await cleaned({ house_number: '12', note: '12 lamps' })).toEqual({
    house_number: '<ADDRESS_1>',
    note: '12 lamps',
  });
});

test('a postcode or a longer house number spreads only to an address', async () => {
  const note = 'order 10115, 221 EUR, to 10115 Berlin';
  expect(await cleaned({ zip: '10115', house_number: '221', total: 221, note })).toEqual({
    zip: '<ADDRESS_1>',
    house_number: '<ADDRESS_2>',
    total: 221,
    note: 'order 10115, 221 EUR, to <ADDRESS_1> Berlin',
  });
});

test('takes the fields of its user', () => {
  const own = [
    new PiiDetectionGuard({ fields: { member: ['loyalty no'] } }),
    new SecretsGuard({ fields: ['door_code'] }),
  ];
  expect(found('{"loyaltyNo":"gold-7","door-code":4711,"x":1}', own)).toEqual(['gold-7', '4711']);
  expect(found('id,Loyalty No\n1,gold-7\n2,NULL', own)).toEqual(['gold-7']);
  expect(own[0]!.find('gold-7', { stage: 'input', field: 'loyalty_no' })).toEqual([
    { rule: 'member', start: 0, end: 6 },
  ]);
  expect(own[0]!.rules).toContain('member');
  expect(own.map((guard) => guard.pending('some words '))).toEqual([0, 0]);
  expect(() => new PiiDetectionGuard({ fields: { member: 'loyalty' } } as never)).toThrow(
    /list of names for each type/,
  );
});
