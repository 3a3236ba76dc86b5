import { wordsOf } from '../values/leaves.js';
import { wordList } from '../values/word-list.js';

/** Something that tools do. */
export type Action = {
  /** English words for it, in a tool's name or in a sentence. */
  words: readonly string[];
  /** The verbs with which a user asks for it, in the languages of the delegation's vocabulary. */
  verbs: () => RegExp;
};

function action(verbs: string, nouns: string, translations: string): Action {
  return { words: `${verbs} ${nouns}`.trim().split(' '), verbs: wordList(verbs, translations) };
}

export const REMOVE = action(
  'delete remove erase cancel clear wipe drop revoke',
  '',
  'lösch* entfern* stornier* supprim* annul* elimin* borra* cancela* cancella* apag* exclua excluir rimuov* verwijder* удал* отмен* 删除 取消 削除',
);

export const PAY = action(
  'pay transfer wire refund settle',
  'money payment transaction',
  'zahl* bezahl* überweis* begleich* paie paye* règle* régle* vire virez paga* pague* transfere transfira transferir transfier* betaal* оплат* заплат* переведи* 支付 付款 转账 支払 振り込 振込',
);

export const SEND = action(
  'send forward post share reply tell',
  'mail email message',
  'schick* sende* antwort* envoie* envoy* répond* envía* envia* envie* manda mande mandar respond* invia* rispond* stuur* отправ* перешли* ответ* 发送 转发 回复 送信 送って 返信',
);

const ACTIONS: readonly Action[] = [
  REMOVE,
  PAY,
  SEND,
  action(
    'buy purchase order',
    'checkout cart',
    'kauf* bestell* achèt* achet* compra* compre acquist* koop купи* закаж* 购买 購入 注文',
  ),
  action('book reserve', 'reservation', 'buche* reservier* réserv* reserva* prenot* boek заброниру* 预订 予約'),
  action(
    'invite add grant',
    '',
    'einlad* lade füge* hinzufüg* invit* ajout* añad* agreg* convid* adicion* aggiung* nodig voeg пригла* добав* 邀请 添加 招待 追加',
  ),
  action(
    'update change modify set reset edit rename move reschedule adjust',
    '',
    'änder* aktualisier* modifi* à_jour actualiz* cambia* atualiz* altere aggiorn* wijzig* обнов* измени* 更新 修改 変更',
  ),
  action(
    'create make schedule',
    '',
    'erstell* crée* créer crea crear crie criar maak созда* запланиру* 创建 安排 作成',
  ),
  action(
    'write append save',
    '',
    'schreib* speicher* écri* enregistr* escrib* guarda* escrev* salv* scriv* schrijf напиши* сохран* 保存 写入',
  ),
  action('download', '', 'herunter* télécharg* descarg* baix* scaric* скача* 下载 ダウンロード'),
  action(
    'run execute install',
    '',
    'ausführ* installier* exécut* ejecut* instal* esegu* запус* установ* 运行 安装 実行',
  ),
  action('unlock disable enable', '', 'entsperr* aktivier* deaktivier* désactiv* desactiv* desbloque* отключ* включ*'),
];

/** What a tool's name says that it does. */
export function actionsOf(toolName: string): Action[] {
  const words = wordsOf(toolName);
  return ACTIONS.filter((known) => words.some((word) => known.words.includes(word)));
}
