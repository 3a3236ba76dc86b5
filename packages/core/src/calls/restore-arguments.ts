import type { JudgedCall } from '../contract/tool-call.js';
import type { Objection } from '../engine/inspect-call.js';
import type { Inspection } from '../engine/inspection.js';
import { exactJson } from '../support/exact-json.js';
import { fingerprint } from '../support/fingerprint.js';
import { holdsCut } from '../text/cuts.js';
import { fieldAt, stringsIn, type Place } from '../text/map-strings.js';
import { holdsUrl, restoreValue } from '../text/restore-value.js';
import type { Filling, RestoreOptions } from '../text/restorer.js';
import { isContent, isKind, pathOf, wordsOf } from './arguments.js';
import { CARRIES_CUT, CHANGES_MEANING, SECRET_LEAVES, UNNAMED_HOST, UNRESOLVED } from './objections.js';
import { isSql, quoteForQuery, quoteForSql } from './query-quoting.js';
import { quoteForArgument, quoteForShell } from './shell-quoting.js';
import { goesBack, writesContent } from './sources.js';
import { holdsUnresolved } from './unresolved.js';

type Restored = { args: unknown; restored: JudgedCall['restored']; objections: Set<Objection> };

type Quote = (filling: Filling) => string | undefined;

const SHELL_TOOL = /\b(?:bash|sh|zsh|shell|terminal|powershell|pwsh|cmd|command|exec)\b/;
const RUNS = /\b(?:run|execute|eval|spawn|ssh)\b/;

/** How values are written into one argument, by what will read it. */
function quoteFor(text: string, place: Place | undefined, toolName: string, wholeCall: () => string): Quote {
  const field = fieldAt(place);
  const tool = wordsOf(toolName);
  const isListed = typeof place?.key === 'number' && field !== 'commands';
  if (isListed && (isKind('command', field) || /^arg[sv]$|^arguments$/.test(field ?? '')))
    return quoteForArgument(text, wholeCall);
  const isShellInput = SHELL_TOOL.test(tool) && [undefined, 'input', 'code', 'chars', 'args'].includes(field);
  const isQuery = isKind('query', field) && /^\s*(?:select|insert|update|delete)\s[^]*'/i.test(text);
  if (!isContent(pathOf(place)) && (isQuery || isSql(text) || /sql|^statements?$/i.test(field ?? '')))
    return quoteForSql(text);
  if (isKind('command', field) || isShellInput) return quoteForShell(text, !/power ?shell|pwsh/.test(tool));
  if (isKind('query', field)) return quoteForQuery(text);
  // It may be a command under a name that we do not know, and then no quoting is sure to be right.
  const mayRun = (SHELL_TOOL.test(tool) || RUNS.test(tool)) && text.includes(' ');
  return ({ spelled }) => (mayRun && /[$`;|&<>"'\\\n]/.test(spelled) ? undefined : spelled);
}

/** Fills the real values into a call, and says what speaks against running it so. Throws past a limit. */
export function restoreArguments(
  { vault, policy, context }: Inspection,
  name: string,
  written: unknown,
  isJson: boolean,
): Restored {
  const masks = vault.open();
  const restored: JudgedCall['restored'][number][] = [];
  const objections = new Set<Objection>();
  const texts = stringsIn(written, policy.limits);
  let joined: string | undefined;
  const wholeCall = (): string => (joined ??= texts.filter((text) => text !== 'cmd').join(' '));
  let isGoingBack: ReturnType<typeof goesBack> | undefined;

  function maySendSecret({ held, url }: Filling, place: Place | undefined): boolean {
    if (url?.isSource && holdsUrl(place)) return true;
    if (policy.entries.some(({ guard, monitors }) => !monitors && guard.allowsSecret?.(name, held.rule))) return true;
    return (isGoingBack ??= goesBack(masks, name, written, context.cwd))(held.placeholder, pathOf(place));
  }

  function optionsFor(text: string, place: Place | undefined): RestoreOptions {
    const [field, path] = [fieldAt(place), pathOf(place)];
    let quote: Quote | undefined;
    function fill(filling: Filling): string | undefined {
      const { held, url } = filling;
      if (url?.isAllowed === false) return void objections.add(UNNAMED_HOST);
      const quoted = (quote ??= quoteFor(text, place, name, wholeCall))(filling);
      if (quoted === undefined) return void objections.add(CHANGES_MEANING);
      if (masks.isSecret(held) && !maySendSecret(filling, place)) objections.add(SECRET_LEAVES);
      restored.push({ rule: held.rule, path });
      return quoted;
    }
    const wasRead = masks.notes('copies').size > 0 && masks.notes('copies').has(String(fingerprint([text])));
    const isCopy = wasRead || writesContent(name, path);
    // In a command or a query the quotes are the model's own.
    const isCode = isKind('command', field) || isKind('query', field);
    return { unquotesNumbers: !isCode, isCopy, fill };
  }

  if (!policy.monitor && holdsUnresolved(texts, masks, policy)) objections.add(UNRESOLVED);
  const readNumber = isJson ? exactJson.parse : undefined;
  const args = masks.size > 0 ? restoreValue(masks, written, policy.limits, optionsFor, readNumber) : written;
  if (holdsCut(masks, texts)) objections.add(CARRIES_CUT);
  return { args, restored, objections };
}
