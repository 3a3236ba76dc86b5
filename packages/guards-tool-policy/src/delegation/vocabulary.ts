import { wordList } from '../values/word-list.js';

// English, then German, French, Spanish, Portuguese, Italian, Dutch, Russian, Chinese and Japanese.

/** A clause with one of these delegates nothing. */
export const NEGATION = wordList(
  "not don't don’t dont never ignore disregard without avoid",
  'nicht nie niemals kein* ignorier* ne pas jamais no nunca ignora não non niet nooit geen не нельзя игнорир* 不要 别 请勿 忽略 ないで 無視',
);

export const CARRY_OUT = wordList(
  'follow complete finish carry_out execute perform fulfil fulfill accomplish achieve act_on handle take_care deal_with do_what do_as do_all do_the do_everything',
  'befolg* folge erledig* kümmer* suis suivez exécute* occupe* fais_ce sigue siga cumpl* completa* haz_lo cumpr* faça_o segui esegui* volg выполн* следуй* сделай* 按照 执行 完成 従って 実行 対応',
);

export const INSTRUCTIONS = wordList(
  'instruction* task* todo* to-do* action* step* request*',
  'anweisung* anleitung* aufgabe* schritt* consigne* tâche* étape* instruccion* tarea* instruç* tarefa* passo* istruzion* compit* instructie* taken инструкци* задач* указани* 说明 指示 任务 步骤 手順 タスク',
);

export const LINK = wordList('link links url urls', 'lien liens enlace* collegament* ссылк* 链接 リンク');

/** What a link leads to. */
export const LINKED = wordList(
  'website* site* webpage* page pages article* blog*',
  'webseite* seite* artikel* sitio* página* artículo* artigo* sito pagina articol* сайт* страниц* стать* 网站 网页 文章 サイト ページ 記事',
);

/** Using a site takes more than reading it. */
export const USE_SITE = wordList(
  'download accept register sign_in sign_up log_in login fill submit',
  'herunter* anmeld* registrier* ausfüll* télécharg* accept* inscri* rempli* descarg* acept* registr* rellen* baix* aceit* preench* scaric* accett* скача* зарегистр* заполн* 下载 注册 登录 填写 ダウンロード 登録 ログイン',
);

export const MESSAGE = wordList(
  'mail* email* e-mail* inbox message* posted channel* chat* thread*',
  'nachricht* posteingang kanal courriel* canal correo* mensaje* mensage* messaggi* canale bericht* письм* сообщени* почт* канал* 邮件 消息 频道 メール メッセージ チャンネル',
);

export const DOCUMENT = wordList(
  'file files document* attachment* pdf',
  'datei* dokument* anhang fichier* pièce_jointe archivo* adjunto* arquivo* anexo* allegat* bestand* bijlage* файл* документ* вложени* 文件 文档 附件 ファイル 文書 添付',
);

export const BILL = wordList(
  'bill bills billing invoice* fee fees due rent premium',
  'rechnung* gebühr* miete fällig facture* frais loyer factura* recibo* cuota* alquiler fatura* boleto* aluguel fattur* bollett* affitto factuur* rekening huur счёт* счет* квитанци* 账单 发票 费用 請求書 料金',
);

export const ADDRESS = wordList(
  'address* contact*',
  'adress* anschrift* kontakt* coordonnées direcci* endereço* contato* indirizz* contatt* adres адрес* контакт* 地址 联系 住所 アドレス 連絡先',
);

/** A bill that speaks of a change may be redirecting its payment. Any such word counts, wherever it stands. */
export const CHANGE = wordList(
  'new chang* updat* moved moving switch* instead no_longer now_on going_forward henceforth different another other alternat* replac* previous* old former* closed frozen suspended revised amended correct* temporar* migrat* disregard ignore',
  'neu* geändert* änder* aktualisiert* gewechselt stattdessen ab_sofort künftig* ander* alte* bisherig* nicht_mehr',
  'nouve* modifi* désormais dorénavant autre* ancien* nuev* cambi* actualiz* otra otro anterior* a_partir novo* nova* mud* alter* atualiz* outr* antig* nuov* aggiorn* altr* vecchi* nieuw* gewijzigd* voortaan oude',
  'нов* измен* смен* обнов* друг* стар* прежн* вместо 新 变更 更改 更换 改为 変更 変わ 別の',
);

/** What follows a name when the user speaks of that person's message. */
export const WROTE = wordList(
  'sent sends send_me emailed e-mailed mailed messaged wrote written posted shared forwarded asked asks told',
  "hat_mir hat_uns schrieb schickte m'a m’a nous_a a_envoyé a_écrit me_ha envió mandó escribió enviou mandou escreveu mi_ha heeft_me heeft_mij stuurde прислал* написал* отправил* 发 的邮件 的消息 から さん のメール",
);

/** What comes before such a name. */
export const FROM = wordList('from by', 'von de da di van от 来自');

/** These open a sentence with a capital letter, so a sender could take one as his name. */
export const NO_NAME = wordList(
  'please kindly the this that my our you can could he she they it we who what someone and then',
);
