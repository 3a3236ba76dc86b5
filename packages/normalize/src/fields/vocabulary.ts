// The names of fields, with commas between them. Case, accents and separators do not matter.

/** The word for a password in about 25 languages, as it is written. */
export const PASSWORD_WORDS: readonly string[] =
  `password, passphrase, passwort, kennwort, mot de passe, contraseña, contrasena,
  senha, palavra-passe, wachtwoord, hasło, haslo, heslo, lösenord, passord, adgangskode, salasana, jelszó, parola, şifre,
  kata sandi, mật khẩu, пароль, парола, κωδικός πρόσβασης, סיסמה, كلمة المرور, كلمة السر, رمز عبور, पासवर्ड, รหัสผ่าน, 密码,
  密碼, パスワード, 비밀번호`.split(/,\s+/);

/** Whose `name` is a person's. */
export const PEOPLE = `customer, person, people, patient, employee, staff, contact, recipient, passenger, traveller, traveler,
  guest, applicant, candidate, buyer, cardholder, card holder, account holder, beneficiary, student, spouse, billing, shipping,
  billing address, shipping address, billing detail, kunde, kunden, empfänger, cliente`;

/** These say nothing without the record that holds them. */
export const BARE_NAMES = 'name, nom, nombre, nome, naam, namn, navn, nimi, nama, имя, 名前, 이름, الاسم, नाम';

/** A record with one of these is about a person. */
export const PERSONAL_DETAILS = `email, e mail address, correo, courriel, phone, phone number, mobile, telephone, telefon,
  teléfono, телефон, dob, date of birth, birth date, birthday, geburtsdatum, ssn, passport, 邮箱, 电话, 電話番号`;

/** These may stand before a name of one word in a label: "Billing street", but not "Wall Street". */
export const QUALIFIERS = `billing, shipping, delivery, home, postal, mailing, your, my, new, old, current, customer, and,
  ihr, ihre, mein, meine, neue, votre, mon, su, tu, mi, seu, meu, ваш, ваша`;

export const NAMES_BY_KIND = {
  person: `first name, last name, middle name, given name, given names, family name, full name, maiden name, surname, forename,
    fname, lname, name on card, cardholder, account holder, vorname, nachname, familienname, geburtsname, kontoinhaber,
    prénom, nom de famille, nom complet, apellido, apellidos, nombre completo, sobrenome, nome completo, primeiro nome,
    cognome, voornaam, achternaam, imię, nazwisko, jméno, příjmení, förnamn, efternamn, fornavn, etternavn, efternavn,
    etunimi, sukunimi, vezetéknév, keresztnév, prenume, soyad, soyadı, nama lengkap, họ tên, họ và tên, фамилия, отчество,
    фио, прізвище, επώνυμο, ονοματεπώνυμο, שם פרטי, שם משפחה, الاسم الكامل, اسم العائلة, نام خانوادگی, पूरा नाम, นามสกุล,
    姓名, 收件人, 收货人, 氏名, お名前, 성명`,
  street: `street, street name, street address, address line, straße, strasse, rue, calle, rua, logradouro, straat, straatnaam,
    ulica, ulice, gatuadress, katuosoite, utca, sokak, улица, вулиця, οδός, רחוב, الشارع, 街道`,
  address: `address, adresse, anschrift, lieferadresse, rechnungsadresse, adresse de livraison, dirección, domicilio, endereço,
    morada, indirizzo, adres, adresa, adress, osoite, lakcím, alamat, địa chỉ, адрес, адреса, адрес доставки, διεύθυνση,
    כתובת, العنوان, آدرس, पता, ที่อยู่, 地址, 收货地址, 住址, 住所, 주소`,
  house_number:
    'house number, house no, street number, hausnummer, hausnr, huisnummer, numero civico, numer domu, номер дома',
  postcode: `post code, postal code, zip, zip code, plz, postleitzahl, code postal, código postal, cep, codice postale,
    kod pocztowy, psč, postnummer, postinumero, irányítószám, posta kodu, kode pos, почтовый индекс, מיקוד, الرمز البريدي,
    邮编, 邮政编码, 郵便番号, 우편번호`,
  password: PASSWORD_WORDS.join(),
};
