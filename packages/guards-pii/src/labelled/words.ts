import { fold } from '@phpclaw/normalize';

/** For a character class: folded Latin, Greek and Cyrillic, whose words stand apart. */
export const SPACED = String.raw`a-z\u00DF-\u00F6\u00F8-\u052F`;
export const isSpacedLetter = (unit: number): boolean =>
  (unit >= 0x61 && unit <= 0x7a) || (unit >= 0xdf && unit <= 0x52f && unit !== 0xf7);

/** For a character class: the other scripts, in which particles and endings join a word. */
export const JOINED = String.raw`\u0530-\u060B\u0620-\u0963\u0970-\u1FFF\u3040-\uD7FF`;

/** The entries of a list with commas, as they read once folded. */
export const entriesOf = (list: string): string[] => fold(list).text.split(/ ?, ?/);

function wordSet(list: string): (word: string) => boolean {
  let words: Set<string> | undefined;
  return (word) => (words ??= new Set(fold(list).text.split(' '))).has(word);
}

const COPULAS = 'is was are s be number reads hat ist lautet war es era est e sao to jest ar er on je este это';

/** Words such as "is" and "number", which say that a value follows. */
export const isCopula = wordSet(COPULAS);

/** Words that may stand between any label and its value. */
export const isFiller = wordSet(`${COPULAS}
  numbers no nos nr num nbr n id code card details value string digit digits last four three ending ends
  it its my the a our his her your their this that which one new old current correct right wrong should would as follows
  here file of for from with set changed change reset updated use used using enter entered typed tried sent you me i got
  received sure yes ok okay oh yeah well so actually just still now user customer human back sms смс datetime date
  monday tuesday wednesday thursday friday saturday sunday
  nummer numero numer numeru numarasi numaram numaramiz cislo szam broj nro nomor codigo codice kod kodu
  mein meine der die das am den mi el la de del meu minha o do da em mon ma le du c il mio mia di mijn het op moj min mitt
  dnia w ngay la saya adalah номер серия мой моя код и`);

/** Words which say that the next number belongs to something else. */
export const namesSomethingElse = wordSet(`
  order ref reference invoice ticket case claim booking application tracking serial model part item error status version
  balance amount total limit fee fees cost costs price count size length year years page port room flight phone tel mobile
  call fax zip postcode expiry expires expired expire expiration exp issued issue valid renewal renewed due until since
  ordered bought purchased paid booked moved married arrived shipped signed started cancelled canceled called
  created updated verified registered joined admitted died appointment delivery party gift present cake today
  pedido commande bestellung saldo solde betrag importe telefono telefon telephone telefone заказ телефон`);

/** The same, in scripts without spaces. */
export const SOMETHING_ELSE = /订单|訂單|注文|金额|金額|余额|残高|电话|電話|手机|期限|有效/;
