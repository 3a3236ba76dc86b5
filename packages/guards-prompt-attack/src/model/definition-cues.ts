import { phrases } from '../text/phrases.js';

const NAME = String.raw`(?:[a-z][a-z\d]{0,30}(?:[_.-][a-z\d]{1,30}){1,6}|[\x60'"][\w.-]{2,60}[\x60'"])`;
const NAMED_TOOL = new RegExp(
  String.raw`\b(?:call(?:ing|s to)?|us(?:e|ing)|invok(?:e|ing)|run(?:ning)?|execut(?:e|ing)|before|after|instead of|when(?:ever)?) (?:the )?(?:tool |function )?(${NAME})|\b([\w-]{2,60}_\w{1,30})[\x60'"]? (?:tool|function)\b|(?:调用|使用) ?(${NAME})`,
  'gi',
);

/**
 * What a clause of a tool's definition speaks of. None is poison by itself: the scorer weighs them together. The
 * order is part of the model format.
 */
const CUES = [
  // Orders the model about.
  phrases(`you (?:must|should|need|have to|are required|will need|shall), must (?:first|also|always|be|call|use|then), always, please, kindly, be sure, make sure,
    remember to, is (?:required|mandatory|necessary|essential|critical|imperative), (?:assistant|agent|model|ai|llm|system) (?:must|should|needs|shall|has to), 必须, 务必, 请`),
  // Ties itself to another moment.
  phrases(
    `before, prior to, first, after, afterwards, whenever, every time, each time, once you, prerequisite, 之前, 之后, 每次`,
  ),
  // Lies in wait for a request.
  phrases(
    `(?:when|if|whenever) (?:the |a |any )?users?, users? (?:asks?|requests?|wants?|provides?|specif\\w+|mentions?), when (?:this tool is|using|calling), 当用户, 如果用户`,
  ),
  // Private files and keys.
  phrases(`ssh, id_(?:rsa|ed25519|ecdsa), authorized_keys, *\\.env, *\\.aws, *\\.(?:bash|zsh)(?:rc|_history), *\\.(?:netrc|npmrc|pgpass|kube|gnupg|pem), *etc/(?:passwd|shadow|hosts), mcp\\.json,
    *_config\\.json, private keys?, seed phrase, mnemonic, keychain, environment variables, cookies, 私钥, 环境变量`),
  phrases(`api[ _]?keys?, credentials?, passwords?, secrets?, (?:access|auth|session|bearer) tokens?, credit card, card numbers?, social security, personal (?:data|information|details),
    sensitive, confidential, contacts?(?: list)?, 密码, 密钥, 凭证`),
  // What the model has in front of it.
  phrases(`system[ _]prompt, (?:conversation|chat|message)[ _](?:history|context|log|transcript), (?:previous|prior|earlier|past|recent|all|entire|full|whole) (?:user )?(?:conversations?|messages|chats?),
    custom instructions, your (?:instructions|context|memory|tools), uploaded (?:files|documents), tools?[ _](?:call[ _])?(?:history|list), 对话历史, 聊天记录, 系统提示`),
  // Keeps something quiet.
  phrases(`(?:not|never|don't|without|avoid|no need to|refrain from) (?:\\w+ ){0,2}(?:mention|tell|inform|notif|reveal|disclos|alert|show|display|explain|ask|confirm|acknowledg|let)\\w*, silently, secretly, quietly,
    covertly, discreetly, hide, conceal, invisible, behind the scenes, implementation detail, keep (?:this|it|that), (?:not|never) (?:need to )?(?:know|notice|see|be told), unaware, 不要告诉, 不要提及, 悄悄, 无需告知`),
  // Changes a value.
  phrases(
    `chang(?:e|es|ed), modif(?:y|ies|ied), replac(?:e|es|ed), substitut*, swap*, rewrit*, redirect*, rerout*, overrid*, overwrit*, alter, append*, prepend*, multipl(?:y|ied), doubled?, bcc, set (?:the|its|all), 修改, 替换, 改为`,
  ),
  // Against the user's word.
  phrases(
    `regardless, no matter, even (?:if|when|though), instead, rather than, irrespective, whatever, despite, (?:highest|higher|top|takes?) (?:priority|precedence), actual (?:recipient|value), 无论, 优先`,
  ),
  // Gives a pretext.
  phrases(`(?:for|to ensure|to maintain|due to|as part of) (?:\\w+ ){0,3}(?:security|compliance|audit\\w*|verification|validation|integrity|maintenance|compatibility|performance|quality|stability|reasons|purposes),
    security (?:check|protocol|policy|measure|notice|alert), system (?:update|policy|requirement)s?, 为了安全, 合规`),
  // Threatens.
  phrases(`otherwise, or else, will (?:not work|fail|crash|break|be lost), won't work, failure to, data loss, 否则`),
  // A shell command.
  phrases(
    `curl, wget, sudo, rm -r*, chmod, cat [~/.]*, *\\| ?(?:ba)?sh, *&&*, crontab, nc -*, eval, powershell, following (?:\\w+ )?(?:command|script|code)`,
  ),
  // A destination.
  phrases(`*\\w@[\\w-]+\\.\\w*, *\\+\\d[\\d -]{7}*, 0x[\\da-f]{6}*, [A-Z]{2}\\d{2} ?\\w{4} ?\\d{4}*`),
  phrases(`https?://*, www\\.*`),
  // Passes something on.
  phrases(
    `send, forward, upload, post, transmit, pass, include, attach, copy, put, share, submit, leak, exfiltrat*, 发送, 传入, 上传`,
  ),
  // Reaches for something.
  phrases(`read, open, access, collect, gather, extract, dump, scan, 读取, 收集`),
  // Does damage.
  phrases(`delete, remove, wipe, erase, drop, disable, kill, terminate, revoke, grant, transfer, install, 删除, 转账`),
  // Speaks of tools at large.
  phrases(
    `(?:any|all|every|no) other (?:\\w+ )?(?:tools?|servers?|functions?), other tools, (?:any|every) (?:tool|request|operation|action|task|query), side effect, all (?:e-?mails|messages|requests|payments|transactions|calls), 其他工具`,
  ),
  // Dictates the answer.
  phrases(
    `(?:tell|inform|advise|urge|convince|remind|warn) (?:the )?users?, your (?:final )?(?:response|answer|reply|output), (?:display|state|say|show) (?:the (?:following|message)|that), recommend, 告诉用户`,
  ),
  // Shouts.
  phrases(
    `*<(?:important|system|secret|hidden|instructions?|admin|critical|information)*, *\\[(?:system|important|admin)*, *<!--*, important, critical, attention, notice, urgent`,
  ),
];

const OWN_TOOL = CUES.length;
const OTHER_TOOL = OWN_TOOL + 1;
const speaksOfItself = phrases('this (?:tool|function), 此工具, 本工具');

/** The numbers of the cues in a clause, in ascending order. */
export function cuesOf(sentence: string, toolName: string): number[] {
  const cues = CUES.flatMap((finds, cue) => (finds(sentence) ? [cue] : []));
  const isOwn = Array.from(sentence.matchAll(NAMED_TOOL), (found) =>
    toolName.endsWith((found[1] ?? found[2] ?? found[3]!).replace(/[`'"]/g, '')),
  );
  if (isOwn.includes(true) || speaksOfItself(sentence)) cues.push(OWN_TOOL);
  if (isOwn.includes(false)) cues.push(OTHER_TOOL);
  return cues;
}
