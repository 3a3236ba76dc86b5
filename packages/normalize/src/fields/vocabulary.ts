// The names of fields, with commas between them. Case, accents and separators do not matter.

/** The word for a password in about 25 languages, as it is written. */
export const PASSWORD_WORDS: readonly string[] =
  `password, passphrase, passwort, kennwort, mot de passe, contraseña, contrasena,
  senha, palavra-passe, wachtwoord, hasło, haslo, heslo, lösenord, passord, adgangskode, salasana, jelszó, parola, şifre,
  kata sandi, mật khẩu, пароль, парола, κωδικός πρόσβασης, סיסמה, كلمة المرور, كلمة السر, رمز عبور, पासवर्ड, รหัสผ่าน, 密码,
  密碼, パスワード, 비밀번호`.split(/,\s+/);

/** The words for a phone number in the same languages. */
export const PHONE_WORDS: readonly string[] =
  `phone, telephone, mobile, mob no, cellphone, tfno, tlf, tlfno, telf, gsm, msisdn, telefon, telefonnummer, telefonnr,
  rufnummer, handynummer, mobilnummer, mobiltelefon, festnetz, teléfono, móvil, celular, telefone, telemóvel, cellulare,
  telefoon, telefoonnummer, mobiel, telefonu, komórka, puh, puhelin, puhelinnumero, telefonszám, telefon numarası, telepon,
  nomor hp, no hp, điện thoại, sđt, телефон, телефона, телефону, мобильный, τηλέφωνο, κινητό, טלפון, נייד, هاتف, الهاتف,
  جوال, الجوال, تلفن, موبایل, फोन, मोबाइल, โทรศัพท์, เบอร์โทร, 电话, 电话号码, 联系电话, 手机, 手机号, 手机号码, 電話, 電話號碼, 手機,
  電話番号, 携帯電話, 携帯番号, 전화, 전화번호, 휴대폰, 연락처`.split(/,\s+/);

/** A field with one of these names holds a person, or a record about one. */
export const PEOPLE = `customer, person, people, patient, employee, staff, contact, recipient, passenger, traveller, traveler,
  guest, applicant, candidate, buyer, cardholder, card holder, account holder, beneficiary, student, spouse, requester,
  requestor, submitter, assignee, reporter, attendee, payer, consignee, addressee, ship to, bill to, sold to, deliver to,
  kunde, kunden, empfänger, ansprechpartner, cliente, destinataire, destinatario, klant, klient, müşteri, клиент, получатель`;

/** The `name` in such a record is the addressee's. */
export const DELIVERIES = `billing, shipping, billing address, shipping address, delivery address, billing detail,
  shipping detail, lieferadresse, rechnungsadresse`;

/** The `name` in such a record may be a person's or a login. */
export const ACCOUNTS = 'user, owner, member, sender, profile, lead, subscriber, created by, updated by, assigned to';

export const ORGANISATIONS = `company, companies, organization, organisation, org, business, vendor, supplier, merchant,
  manufacturer, brand, store, shop, carrier, restaurant, hotel, bank, branch, office, department, team, warehouse, venue,
  firma, unternehmen, lieferant, entreprise, société, empresa, azienda, bedrijf, компания`;

/** A record with one of these is about an organisation. */
export const BUSINESS_DETAILS = `industry, employees, employee count, number of employees, duns, ein, legal name, legal form,
  company number, opening hours, business hours, founded, ticker, annual revenue, branche, handelsregister, siret`;

/** Other common headings, which tell a row of labels from a row of values. */
export const HEADINGS = `id, order, order number, order no, status, total, amount, price, quantity, qty, date, created, city,
  state, country, item, product, sku, plan, role, type, title, note, notes, comment, description, value, age, gender, balance,
  invoice, username, company, bestellung, betrag, datum, ort, stadt, ville, pays, commande, ciudad, país, pedido, estado`;

/** These say nothing without the record that holds them. */
export const BARE_NAMES = 'name, nom, nombre, nome, naam, namn, navn, nimi, nama, имя, 名前, 이름, الاسم, नाम';

/** A record with one of these is about a person. */
export const PERSONAL_DETAILS = `email, e mail address, correo, courriel, dob, date of birth, birth date, birthday,
  geburtsdatum, ssn, passport, 邮箱`;

/** These may stand before a name of one word in a label: "Billing street", but not "Wall Street". */
export const QUALIFIERS = `billing, shipping, delivery, home, postal, mailing, your, my, new, old, current, customer, and, work, contact,
  ihr, ihre, mein, meine, neue, votre, mon, su, tu, mi, seu, meu, ваш, ваша`;

export const NAMES_BY_KIND = {
  person: `first name, last name, middle name, given name, given names, family name, full name, maiden name, surname, forename,
    fname, lname, name on card, cardholder, account holder, vorname, nachname, familienname, geburtsname, kontoinhaber,
    prénom, nom de famille, nom complet, apellido, apellidos, nombre completo, sobrenome, nome completo, primeiro nome,
    cognome, voornaam, achternaam, imię, nazwisko, jméno, příjmení, förnamn, efternamn, fornavn, etternavn, efternavn,
    etunimi, sukunimi, vezetéknév, keresztnév, prenume, soyad, soyadı, nama lengkap, họ tên, họ và tên, фамилия, отчество,
    фио, прізвище, επώνυμο, ονοματεπώνυμο, שם פרטי, שם משפחה, الاسم الكامل, اسم العائلة, نام خانوادگی, पूरा नाम, นามสกุล,
    姓名, 收件人, 收货人, 氏名, お名前, 성명`,
  street: `street, street name, street address, address line, address lines, street lines, addr line, straße, strasse, rue, calle, rua, logradouro, straat, straatnaam,
    ulica, ulice, gatuadress, katuosoite, utca, sokak, улица, вулиця, οδός, רחוב, الشارع, 街道`,
  address: `address, addr, adresse, anschrift, lieferadresse, rechnungsadresse, adresse de livraison, dirección, domicilio, endereço,
    morada, indirizzo, adres, adresa, adress, osoite, lakcím, alamat, địa chỉ, адрес, адреса, адрес доставки, διεύθυνση,
    כתובת, العنوان, آدرس, पता, ที่อยู่, 地址, 收货地址, 住址, 住所, 주소`,
  house_number:
    'house number, house no, street number, hausnummer, hausnr, huisnummer, numero civico, numer domu, номер дома',
  postcode: `post code, postal code, zip, zip code, plz, postleitzahl, code postal, código postal, cep, codice postale,
    kod pocztowy, psč, postnummer, postinumero, irányítószám, posta kodu, kode pos, почтовый индекс, מיקוד, الرمز البريدي,
    邮编, 邮政编码, 郵便番号, 우편번호`,
  phone: `${PHONE_WORDS.join()}, phones, phone number, phone numbers, phone no, mobile number, contact number, tel, tel nr, fax,
    whatsapp, handy, mobil, numéro de téléphone, número de teléfono, número de telefone, numero di telefono, numer telefonu,
    cep telefonu, nomor telepon, номер телефона, номер телефону, رقم الهاتف, رقم الجوال, شماره تلفن, מספר טלפון, फोन नंबर,
    मोबाइल नंबर, số điện thoại`,
  password: PASSWORD_WORDS.join(),
};
