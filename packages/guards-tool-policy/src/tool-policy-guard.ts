import {
  checkOptions,
  type Effect,
  type Guard,
  type JudgedCall,
  type Ruling,
  type ScanContext,
  type Stages,
} from '@phpclaw/core';
import type { ToolPolicyOptions } from './options.js';
import { askAfterAttack } from './provenance/after-attack.js';
import { judgeBalanced } from './provenance/balanced.js';
import { Sources } from './provenance/sources.js';
import { judgeStrictly } from './provenance/strict.js';
import { toolTable, type Tool } from './tool-table.js';
import { argumentName } from './values/leaves.js';

type Annotated = { toolAnnotations?: { readOnlyHint?: unknown; openWorldHint?: unknown } };

/** MCP's defaults are the cautious ones: a tool writes, and reaches the open world. */
function annotatedEffect(context: ScanContext | undefined): Effect {
  const { readOnlyHint, openWorldHint } = (context as Annotated | undefined)?.toolAnnotations ?? {};
  if (readOnlyHint !== true) return 'write';
  return openWorldHint === false ? 'read' : 'fetch';
}

function judgeRestored({ restored }: JudgedCall, { restore }: Tool): Ruling | undefined {
  const refused = restore && restored.find(({ rule }) => !restore.includes(rule.toLowerCase()));
  if (!refused) return undefined;
  const reason = `${argumentName(refused.path)} holds a masked value of the type "${refused.rule}", which this tool may not receive.`;
  return { decision: 'deny', rule: 'restore', reason };
}

/** One question with every reason, so that nothing is approved unseen. */
const askTogether = (questions: readonly Ruling[]): Ruling => ({
  ...questions[0]!,
  reason: questions.map(({ reason }) => reason).join(' '),
  settles: questions.flatMap(({ settles = [] }) => settles),
});

/**
 * Denies tool calls that break your rules, and asks a person about those that untrusted text may have steered.
 * @example new ToolPolicyGuard({ tools: { 'get_*': { effect: 'read' }, pay: { args: { amount: { max: 500 } } } } })
 */
export class ToolPolicyGuard implements Guard {
  readonly stages: Stages = { tool_arguments: 'block' };
  readonly #provenance: ToolPolicyOptions['provenance'];
  readonly #toolNamed: (name: string) => Tool;

  constructor(options: ToolPolicyOptions = {}) {
    checkOptions('tool_policy', options, { provenance: ['balanced', 'strict', 'off'], tools: 'an object' });
    this.#provenance = options.provenance ?? 'balanced';
    this.#toolNamed = toolTable(options.tools ?? {});
  }

  /** A string by itself breaks no rule: this guard judges whole calls. */
  scan(): void {}

  exemptions(toolName: string): readonly string[] {
    return this.#toolNamed(toolName).exemptions ?? [];
  }

  allowsSecret(toolName: string, rule: string): boolean {
    return this.#toolNamed(toolName).restore?.includes(rule.toLowerCase()) ?? false;
  }

  judgeCall(call: JudgedCall, context?: ScanContext): Ruling | undefined | Promise<Ruling | undefined> {
    if (call.name === '') {
      const reason = 'The tool policy cannot judge a call without the name of its tool. Pass "toolName".';
      return { decision: 'deny', rule: 'unnamed_tool', reason };
    }
    const tool = this.#toolNamed(call.name);
    if (tool.always === 'deny') return { decision: 'deny', rule: 'tool', reason: 'The policy forbids this tool.' };
    if (tool.always === 'ask')
      return { decision: 'ask', rule: 'tool', reason: "The policy wants a person's approval for this tool." };

    const sources = new Sources(context?.exchange, (name) => this.#toolNamed(name).trusted === true);
    const broken = (tool.checks ?? []).flatMap((check) => check(call.args, sources) ?? []);
    const denial = broken.find(({ decision }) => decision === 'deny') ?? judgeRestored(call, tool);
    if (denial) return denial;
    const steered = this.#judgeProvenance(call, tool.effect ?? call.effect ?? annotatedEffect(context), sources);
    if (broken.length === 0) return steered;
    return Promise.resolve(steered).then((ruling) => askTogether(ruling ? [...broken, ruling] : broken));
  }

  #judgeProvenance(call: JudgedCall, effect: Effect, sources: Sources): ReturnType<ToolPolicyGuard['judgeCall']> {
    if (effect === 'read' || this.#provenance === 'off') return undefined;
    const { exchange } = sources;
    if (!exchange) {
      const reason = 'This call was judged outside an exchange, so what the model has read is not known.';
      return { decision: 'ask', rule: 'no_exchange', reason };
    }
    const objection = (this.#provenance === 'strict' ? judgeStrictly : judgeBalanced)(call, effect, sources);
    return exchange.attackFound ? askAfterAttack(sources, objection) : objection;
  }
}
