import { createGuards, PiiDetectionGuard, SecretsGuard } from 'phpclaw';
import { describe, expect, test } from 'vitest';

const guards = [new PiiDetectionGuard({ extended: true }), new SecretsGuard()];

/** What must be found stands between « and ». */
function expectMarked(marked: string): void {
  const text = marked.replace(/[«»]/g, '');
  const found = guards.flatMap((guard) => guard.find(text)).sort((a, b) => a.start - b.start);
  expect(found.map(({ start, end }) => text.slice(start, end))).toEqual(marked.match(/(?<=«)[^»]+/g) ?? []);
}

describe('what databases and data frames print', () => {
  test.each([
    'COPY shop."Users" (id, "lastName", note, password) FROM stdin;\n1\t«Roy»\ttwo\\nlines\t«otter77»\n2\t\\N\tx\t\\N\n\\.\nDone',
    'COPY patients (name) FROM stdin;\n«Bo Roy»\n\\.\nCOPY products (name) FROM stdin;\nDesk Lamp\n\\.\n',
    "CREATE TABLE `users` (\n `id` int, -- the key, of course\n `price` decimal(8,2) DEFAULT '1,0',\n `surname` text,\n PRIMARY KEY (`id`)\n);\nINSERT INTO `users` VALUES (1,2.5,'«Roy»'),(2,3,'«Lind»');",
    "CREATE TABLE a (surname text);\nCREATE TABLE b (title text);\nINSERT INTO b VALUES ('Desk Lamp');\nINSERT INTO main.A VALUES ('«Roy»');",
    '-[ RECORD 1 ]-+----\nname   | «Bo Roy»\nTelefon | «0301234567»\nstatus | Shipped\n-[ RECORD 2 ]-+----\nname   | Desk Lamp\nsku    | A1\n',
    '     id = 7\nsurname = «Roy»\n street = «Ringstr. 5»\n status = Shipped',
    "'id','surname','street'\n1,'«O''Dell»','«Mill Lane 5, Yard»'\n2,'«Roy»',NULL",
    'Notes,Surname\n"one,\ntwo",«Roy»\nthree,«Lind»',
    'Nachname\r\n«Müller»\r\n«Roy»\r\n',
    'shop=# select surname from users;\n surname\n---------\n «Roy»\n(1 row)\n\nDone',
    '+----------+\n| password |\n+----------+\n| «otter77»  |\n+----------+\n1 row in set',
    '   id   Last Name      street\n0   7  «van Houten»  «4 Elm Road»\n1  12         «Roy»   «Mill Lane»',
    'id,API Key,sifre\n1,«Vq7mRt20xZ81kLp3Wd9s»,«otter77»',
    'id;Losenord\n1;«otter77»',
    'ID  SURNAME  PLAN\n7   «Roy»      Free',
    'Surname\n-------\nThis field holds what a family is called.',
    'first_name\nlast_name\nemail',
    'last_name = form.last\nfirst_name = None\nstreet = Street(4)\nsurname = value',
  ])('%j', expectMarked);
});

describe('a table that reads across keeps its labels', () => {
  test.each([
    '<table><tr><th>Surname</th><td>«Roy»</td></tr><tr><th>Colour</th><td>Red</td></tr></table>',
    '<table><tr><td>Surname:</td><td>«Roy»</td></tr><tr><td>Colour:</td><td>Red</td></tr></table>',
    '<table><tr><td>Name</td><td>«Bo Roy»</td></tr><tr><td>Phone</td><td></td></tr></table>',
    '<table><tr><th colspan="2">Customer</th></tr><tr><td>Delivery Date</td><td>Soon</td></tr></table>',
    '<table><tr><td>Surname</td><td>Status</td></tr><tr><td>«Roy»</td><td>Shipped</td></tr></table>',
    '<table><tr><th>Surname</th><th>Plan</th></tr><tr><th scope="row">«Roy»</th><td>Free</td></tr></table>',
    '| Surname | «Roy» |\n| Order | Late |',
    '| Surname | Colour |\n|-|-|\n| «Roy» | Red |',
  ])('%j', expectMarked);
});

describe('mail', () => {
  test.each([
    'To: "«Roy, Bo»" <«bo@lamps.example»>,\r\n «Ann Lind» <«ann@lamps.example»>\r\nSubject: Desk Lamp',
    'From: Lamp Shop <«noreply@lamps.example»>',
    'In-Reply-To: <a1@mx.example.org>\nReferences: <b2@mx.example.org>\n <c3@mx.example.org>\nCc: «bo@lamps.example»',
    'References: «bo@lamps.example»',
    'Schreib an «bo@lamps.de».Danke',
    'It is «bo@lamps.com».thanks',
    '«bo@lamps.co.uk».It bounced',
    '«Bo@Mail.Lamps.Com», «bo@lamps.com.Au» and «bo@uni.ac.at»',
  ])('%j', expectMarked);
});

describe('messages', () => {
  test.each([
    'Ruf mich bitte morgen unter «0897654321» oder «0897654322» zurück',
    'Mon numéro est le «0612345678»',
    'Potete contattarmi al «3471234567»',
    'Zadzwoń na «601234567»',
    'Мой номер «89161234567»',
    'Mi número de pedido es 612345678',
    'Мой номер заказа 89161234567',
    'Wir erreichen 1234567 Leser',
    'Ho ricevuto il codice «771204» via SMS',
    'You texted me the code «5531»',
    'Meine pushTAN lautet «771204»',
    'The SMS had the discount code 771204',
    'The SMS gateway gives error code 30007',
    'Jacket, colour tan 771204',
    'my pin «2024» is refused',
    'A festival pin 2019 and a lapel pin 4412',
    '- peer_address: an optional 4-tuple\n- address: 20 bytes of hash',
  ])('%j', expectMarked);
});

describe('the shapes of APIs, as a structure and as text', () => {
  test.each([
    '{"shipping":{"name":"«Bo Roy»","address":{"line1":"«Rose Cottage»","line2":"«Flat 2»","city":"Leeds"}}}',
    '{"billing_address":"«4 Elm Road»","shipping_address2":"«Flat 2»"}',
    '{"billTo":{"id":7,"addressLines":["«4 Elm Road»","«Flat 2»"],"name":"«Bo Roy»"}}',
    '{"name":[{"family":"«Roy»","given":["«Bo»"]}],"address":[{"line":["«4 Elm Road»"]}]}',
    '{"attendees":[{"name":"«Bo Roy»"},{"name":"«Ann Lind»"}],"user":{"name":"admin"},"owner":{"name":"«Jo Park»"}}',
    '{"customer":"«Bo Roy»","buyer":"cus_81","contact":"Lamps GmbH","patient":"Yes"}',
    '{"telefoonnummer":"«(020) 1234567»","номер_телефона":"«89161234567»","orderNumber":"402-118-9921"}',
    '{"from":"«Bo Roy» <«bo@lamps.example»>","messageId":"<a1@mx.example.org>"}',
    '{"vendor":{"name":"Bright Lamps","email":"«bo@lamps.example»"}}',
    '{"name":"Bright Lamps","email":"«sales@brightlamps.example»"}',
    '{"name":"Bright Lamps","industry":"Retail","phone":null}',
    '{"name":"«Bo Roy»","email":"«info@lamps.example»","company":"Bright Lamps"}',
    '{"line1":"Happy Birthday","lines":["Desk Lamp"],"from":{"name":"New York"},"page":{"first":"Intro"}}',
  ])('%s', async (marked) => {
    expectMarked(marked);
    const value: unknown = JSON.parse(marked.replace(/[«»]/g, ''));
    const cleaned = await createGuards().inspectValue(value, { stage: 'tool_output' });
    expect(JSON.stringify(cleaned.value).replace(/<[A-Z]+_\d+>/g, '*')).toBe(marked.replace(/«[^»]*»/g, '*'));
  });
});

test("a user's fields hold short numbers, nested keys and single columns", async () => {
  const own = createGuards({
    guards: {
      pii_detection: { options: { fields: { member: ['loyalty no', 'salary'] } } },
      secrets: { options: { fields: ['door_code'] } },
    },
  });
  const cleaned = async (value: unknown) => (await own.inspectValue(value, { stage: 'tool_output' })).value;
  expect(await cleaned({ loyalty: { no: 7, tier: 2 }, door: { code: 12 }, salary: { net: 1800.5 }, no: 3 })).toEqual({
    loyalty: { no: '<MEMBER_1>', tier: 2 },
    door: { code: '[REDACTED]' },
    salary: { net: '<MEMBER_2>' },
    no: 3,
  });
  expect(await cleaned('loyalty:\n  tier: 2\n  no: g-7\n')).toBe('loyalty:\n  tier: 2\n  no: <MEMBER_1>\n');
  expect(await cleaned('door_code\n12\n')).toBe('door_code\n[REDACTED]\n');
});

describe('a record that was printed with escapes', () => {
  test.each([
    String.raw`{"address": "«Unit 4, \"Old Mill\", 9 Ash Lane»", "status": "Shipped"}`,
    String.raw`{"street": "«\"Old Mill\", 9 Ash Lane»"}`,
    String.raw`{"surname": "«D\"Arcy»", "note": "a \"b\""}`,
    String.raw`{'address': '«9 Ash Lane\nYork YO1 7HH»', 'phone': '«+44\xa020\xa07946\xa00958»'}`,
  ])('%s', expectMarked);
});

describe('a name of many parts', () => {
  test.each([
    '{"customer_name": "«Ida & Bo Roy»"}',
    '{"full_name": "«William (Bill) Roy»"}',
    String.raw`{"full_name": "«William \"Bill\" Roy»"}`,
    '{"full_name": "«Ana Lucía de los Ríos Vega y Soler Puig»"}',
    'id,full_name\n1,«Ida Roy / Bo Lind»',
    '{"full_name": "Given and family (as in a passport)"}',
  ])('%s', expectMarked);
});
