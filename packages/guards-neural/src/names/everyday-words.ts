import { PhraseSet } from '@phpclaw/normalize';
import { blank, type Span } from '../blank.js';

// Greetings, thanks and the words of a shop. None that is also a common name may stand here by itself.
const BY_LANGUAGE = {
  cs: 'dobrý den, děkuji, díky, na shledanou, objednávka, faktura, balík',
  da: 'godmorgen, mange tak, tusind tak, nej tak, ja tak, farvel, bestilling, ordre, pakke',
  de: `hallo, guten morgen, guten tag, guten abend, grüß gott, servus, danke, danke schön, dankeschön, danke sehr,
    vielen dank, besten dank, herzlichen dank, bitte, bitte schön, nein, alles klar, tschüss, auf wiedersehen,
    schönen tag, bestellung, rechnung, lieferung, paket, rücksendung`,
  es: `hola, buenos días, buenas tardes, buenas noches, gracias, muchas gracias, mil gracias, por favor, de acuerdo,
    adiós, hasta luego, pedido, factura, envío, paquete, devolución, reembolso`,
  fi: 'hyvää huomenta, hyvää päivää, kiitos, kiitos paljon, näkemiin, tilaus, lasku, paketti',
  fr: `bonjour, bonsoir, merci beaucoup, merci bien, non merci, d'accord, au revoir, bonne journée, commande, facture,
    livraison, colis, remboursement`,
  id: 'selamat pagi, selamat siang, selamat sore, selamat malam, terima kasih, tolong, tidak, pesanan, pengiriman',
  it: `buongiorno, buonasera, grazie, grazie mille, grazie tante, per favore, va bene, arrivederci, buona giornata,
    ordine, fattura, spedizione, pacco, rimborso`,
  nl: `goedemorgen, goedemiddag, goedenavond, bedankt, dank je, dank u, dank je wel, dank u wel, dankjewel,
    alstublieft, tot ziens, bestelling, factuur, levering, pakket`,
  no: 'god morgen, takk, tusen takk, nei takk, ha det, faktura',
  pl: 'dzień dobry, dobry wieczór, cześć, dziękuję, dziękuję bardzo, proszę, do widzenia, zamówienie, paczka, przesyłka',
  pt: `olá, bom dia, boa tarde, boa noite, obrigado, obrigada, muito obrigado, muito obrigada, tchau, até logo,
    encomenda, fatura, entrega`,
  ro: 'bună ziua, mulțumesc, mulțumesc mult, la revedere, comandă, colet',
  ru: 'здравствуйте, привет, добрый день, спасибо, большое спасибо, пожалуйста, до свидания, заказ, посылка, доставка',
  sv: 'god morgon, tack så mycket, nej tack, ja tack, hej då, beställning, leverans',
  tr: 'merhaba, iyi günler, iyi akşamlar, teşekkürler, teşekkür ederim, lütfen, tamam, hayır, sipariş, siparişim, kargo',
  uk: 'добрий день, привіт, дякую, будь ласка, до побачення, замовлення, посилка',
  vi: 'xin chào, cảm ơn, cảm ơn bạn, tạm biệt, đơn hàng, hóa đơn',
};

/** A finding may be only a part of a phrase. */
const AROUND = 20;

let words: PhraseSet | undefined;

/** With no sentence around them, the model takes such words for a name. */
export function isEveryday(text: string, { start, end }: Span): boolean {
  words ??= new PhraseSet(Object.values(BY_LANGUAGE).flatMap((list) => list.split(/,\s+/)));
  const from = Math.max(0, start - AROUND);
  const near = text.slice(from, end + AROUND);
  return !/\p{L}/u.test(blank(near, words.find(near)).slice(start - from, end - from));
}
