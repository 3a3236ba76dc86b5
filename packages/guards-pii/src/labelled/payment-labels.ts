import type { Label } from './label.js';
import { code, digits, identifier, shortCode, type Reader } from './read-code.js';

const ABOUT_BANKS =
  /bank|banc|banq|routing|\baba\b|sort.?code|\bbsb|ifsc|swift|transit|transfer|deposit|\bwire|\bach\b|debit|refund|\bpay(?:ment)?\b|salary|agencia|virement|uberweis|przelew|\d\d-\d\d-\d\d\b/;
const OTHER_ACCOUNT = /(?:aws|amazon|gcp|azure|cloud|\bads?|service|steam|loyalty)[ _]?acc[^\d]*$|(?:t|[^a-z])id\W*$/;
const SECURITY_CODE = `security code, security number, sicherheitscode, code de sécurité, código de seguridad,
  código de segurança, codice di sicurezza, beveiligingscode, kod bezpieczeństwa, güvenlik kodu*, код безопасности,
  安全码, 安全碼, セキュリティコード, 보안코드, رمز الأمان`;

const BY_MESSAGE = /\bsms\b|\bcmc\b|смс|text message|texted|(?:by|via) text|authenticator|短信/;
const OTHER_CODE =
  /error|erreur|errore|fehler|promo|discount|coupon|voucher|descuento|sconto|rabatt|reduction|(?:zip|post|postal|short|area|country|status|source|product|tracking|order)[ _-]?code[^\d]*$|(?:postal|postale|pocztowy)[^\d]*$/;
const YEAR = /^(?:19|20)\d\d$/;
const OWNS_PIN = /(?:^|\b(?:my|the|your|his|her|new|old|card|sim|with|and|meine?|mi|mon|il|el) )pin $/;

/** A code of four to eight digits, but for a year where `isYear` says so. */
function codeButYear(isYear: (...place: Parameters<Reader>) => boolean): Reader {
  const read = shortCode(4, 8);
  return (reading, start) => {
    const end = read(reading, start);
    return end !== undefined && YEAR.test(reading.text.slice(start, end)) && isYear(reading, start) ? undefined : end;
  };
}

/** "Festival pin 2024" is a badge. A PIN is somebody's, or is written in capitals. */
const pin = codeButYear((reading, start) => {
  const before = reading.before(start);
  return / pin $/.test(before) && !OWNS_PIN.test(before) && !reading.written(start - 4, start).startsWith('PIN');
});

/** Accounts, cards and the codes that go with them. */
export const PAYMENT_LABELS: readonly Label[] = [
  {
    type: 'bank_account',
    read: identifier(26),
    unless: OTHER_ACCOUNT,
    names: `bank account*, bank acct, bank acc, bank details, account number*, account no, account num, account nr,
      acct, acc no, acc number, a c no, a c number, ac no, checking account, savings account, current account,
      chequing account, sort code, routing number, routing no, aba number, aba routing, bsb, kontonummer*, kontonr, konto nr,
      bankkonto, bankleitzahl, blz, compte bancaire, numéro de compte, n de compte, cuenta bancaria, número de cuenta,
      cuenta corriente, cuenta de ahorros, clabe, cbu, conta bancária, conta corrente, conta poupança, número da conta,
      conto corrente, numero di conto, rekeningnummer, bankrekening*, numer konta, nr konta, numer rachunku, nr rachunku,
      číslo účtu, számlaszám*, bankszámla*, clearingnummer, tilinumero*, hesap no, hesap numara*, nomor rekening,
      no rekening, số tài khoản, номер счета, расчетный счет, банковский счет, номер рахунку, 银行账号, 银行账户, 銀行帳號, 銀行帳戶,
      银行卡号, 口座番号, 계좌번호, 계좌, رقم الحساب, رقم حسابي, شماره حساب, מספר חשבון, खाता संख्या, खाता नंबर, เลขบัญชี, เลขที่บัญชี`,
  },
  {
    type: 'bank_account',
    read: digits(6, 26),
    near: ABOUT_BANKS,
    unless: OTHER_ACCOUNT,
    names: 'account, acc, a c, konto, compte, cuenta, conta, conto, rekening',
  },
  { type: 'bank_account', read: digits(20, 26), names: 'konto, rachunek, cuenta, счет' },
  { type: 'bank_account', read: digits(8, 17), names: 'checking, savings', onlyIf: /(?:ing|ings) ?[:#]? $/ },
  { type: 'bank_account', read: digits(8, 17), names: 'my account', unless: OTHER_ACCOUNT },
  {
    type: 'bank_account',
    read: digits(4, 6),
    names: 'sort, s c, agência, transit',
    near: /acc|a\/c|conta|institution/,
  },
  { type: 'bank_account', read: digits(9, 9), names: 'routing, aba, rtn' },
  { type: 'bank_account', read: digits(5, 8), names: 'transit number, transit no' },
  { type: 'bank_account', read: code(23, (value) => value.length === 23), names: 'rib' },
  // A mistyped number fails its checksum, and still gives most of the real one away.
  { type: 'iban', read: code(34, (value) => /^[a-z]{2}\d\d\w{10,}$/.test(value)), names: 'iban' },
  {
    type: 'credit_card',
    read: digits(14, 16),
    unless: /gift|loyalty|reward|library|member|\bsim\b/,
    names: `card, kreditkarte*, kartennummer, carte bancaire, numéro de carte, tarjeta, cartão, carta di credito,
      numer karty, kart numara*, номер карты, 卡号, カード番号, 카드번호`,
  },
  {
    type: 'card_security_code',
    read: shortCode(3, 4),
    names: `cvv, cvv2, cvc, cvc2, cv2, ccv, cvn, sec code, card verification, card code, digits on the back, digits on back, digits on the front,
      numbers on the back, number on the back, code on the back, 3 digit code, three digit code, prüfnummer, prüfziffer,
      kartenprüfnummer, cryptogramme, cryptogramme visuel, ${SECURITY_CODE}`,
  },
  { type: 'card_security_code', read: shortCode(3, 4), names: 'csc, cid', near: /card|amex|visa|\bexp/ },
  {
    type: 'pin',
    read: shortCode(6, 6),
    names: 'your code, code i received, code i got, code i was sent',
    unless: /error|promo|discount|coupon|voucher/,
  },
  {
    type: 'pin',
    read: shortCode(6, 8),
    names: 'this code, following code, code below, diesen code, ce code, este código',
    loose: true,
    near: /sign(?:ing)?[ -]?in|log(?:ging)?[ -]?in|verif|authenticat|anmeld|connect|sesion|password/,
    unless: /error|promo|discount|coupon|voucher/,
  },
  {
    type: 'pin',
    read: shortCode(4, 8),
    names: 'to verify, to sign in, to log in, to authenticate, to confirm your, to reset your',
    trails: true,
    onlyIf: /(?<![a-z])(?:use|enter|type)(?: (?:the )?code)?:? \d[\d -]+ to [a-z _-]+$/,
  },
  {
    type: 'pin',
    read: codeButYear(() => true),
    names: 'code, código, codice, kod, kodu, kode, kód, koodi, код',
    near: BY_MESSAGE,
    unless: OTHER_CODE,
  },
  {
    type: 'pin',
    read: shortCode(6, 8),
    names: 'tan, tan nummer, mtan, itan, sms tan, push tan, photo tan, chip tan',
    unless: /(?:colou?r|shade|\bin|black|brown|dark|light)\W{1,3}tan\D*$/,
  },
  {
    type: 'pin',
    read: pin,
    // A pin of a chip, a thing in a shop, the verb, and India's postal code.
    unless:
      /(?:gpio|digital|analog|output|input|\bled|map)[ _]?pin[^\d]*$|(?:(?:enamel|lapel|badge|safety|bowling|rolling|hair|hat|tie|push|drawing|dowel|hinge|cotter|brooch|collector'?s?) |\d-)pin[^\d]{0,16}$|(?<![a-z])pin (?:the|a|it|my|this|that) $|\b(?:to|please|can|will) pin $|(?:address|deliver|\bship|road|nagar|street|district|city).*pin ?code\D*$/,
    names: `pin, pin code, pin number, pinnummer, pinkod*, mpin, tpin, puk, passcode, otp, totp, one time code,
      one time password, one time passcode, verification code, authentication code, login code, sms code,
      sign in code, log in code, two factor code, password reset code, anmeldecode, einmalcode, einmalpasswort,
      code de connexion, code à usage unique, código de acceso, código de acesso, код для входа, 动态码, 校验码, 2fa, mfa code,
      6 digit code, six digit code, code you sent, code you texted, geheimzahl, bestätigungscode, code secret,
      code confidentiel, code de vérification, código de verificación, clave secreta, mi nip, código de verificação,
      senha do cartão, codice segreto, codice di verifica, verificatiecode, kod weryfikacyjny, doğrulama kodu*, kart şifre*,
      пин, пин код, пін код, код подтверждения, код из смс, 验证码, 驗證碼, 支付密码, 取款密码, 暗証番号, 認証コード, 確認コード,
      인증번호, 카드 비밀번호, الرقم السري, رمز التحقق, קוד סודי, पिन, ओटीपी, ${SECURITY_CODE}`,
  },
];
