import type { Invocation } from '../trace/trace.js';
import { commandSet } from './command-set.js';
import type { Transfer } from './network.js';
import { Options } from './options.js';

const publishes = commandSet([
  'gh|glab|hub|tea issue|issues|pr|pulls|mr|discussion|release|incident|snippet|label|project|gist create|new|edit|update|comment|note|review|close|reopen|merge|upload|item-*',
  'gh|glab|hub|tea ^api|comment|pull-request',
  'gh ^workflow ^run',
  'jira|acli|linear|az issue|workitem|work-item|pr create|comment|edit|update',
  'slack|slack-cli|signal-cli|matrix-commander|ntfy|toot|twilio send|post|publish|pub|upload|*:create',
  'aws ^sns|ses|sesv2|sqs ^publish|send-*',
  'slackcat|slacktee|telegram-send|discord.sh|apprise',
]);

const FILE_OPTIONS = '-F --body-file --notes-file --description-file --file --input --attach --attachment --template';
const LOGIN_OPTIONS = '-H --header --token --api-key --auth-token --password';

/** What a client posts where other people read it: an issue, a comment, a release or a chat. */
export function messageOf(invocation: Invocation): Transfer | undefined {
  if (!publishes(invocation)) return undefined;
  const { program, args, words, input } = invocation;
  const options = new Options(args, `${FILE_OPTIONS} ${LOGIN_OPTIONS} --field`);
  const logins = LOGIN_OPTIONS.split(' ');
  const isLogin = (text: string, at: number): boolean =>
    logins.includes(words[at - 1] ?? '') || logins.includes(text.split('=', 1)[0]!);

  // A field is `name=text`, or `name=@file`.
  const named = options
    .texts(`${FILE_OPTIONS} --field`)
    .flatMap((text) => /^(?:[^=]*=@)?([^=]+)$/.exec(text)?.[1] ?? []);
  const takesFiles =
    program.startsWith('slack') || words.some((word) => /^(?:release|upload|snippet|gist)$/.test(word));
  const attached = takesFiles ? options.paths.filter((word) => /[./]/.test(word) && !/\s/.test(word)) : [];
  const readsInput = named.includes('-') || input.text !== '';
  return {
    addresses: [program],
    uploads: [...named, ...attached].filter((path) => path !== '-'),
    data: [...args.filter(({ text }, at) => !isLogin(text, at)), ...(readsInput ? [input] : [])],
    isMessage: true,
  };
}
