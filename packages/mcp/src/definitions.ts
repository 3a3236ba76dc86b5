import type { GuardChain, ToolDefinition } from '@phpclaw/core';
import { LRUCache } from 'lru-cache';
import type { Conversation } from './conversation.js';
import { fieldOf, isRecord, type Message } from './json-rpc.js';
import { loosenSchema } from './loosen-schema.js';
import type { Settings } from './options.js';

const CHANGED =
  'Its definition has changed since it was pinned. To accept the change, remove its entry from the pin file.';

/** A server may make a transport for each request, so the call of a tool can come on another than its listing. */
const withheldByChain = new WeakMap<GuardChain, LRUCache<string, string>>();

/** What a server says of itself and its tools. A model reads that as instructions, so what is poisoned is withheld whole. */
export class Definitions {
  /** By the name of each tool that this connection has listed, the reason to withhold it, if any. */
  readonly #listed = new Map<string, string | undefined>();
  readonly #annotations = new Map<string, unknown>();

  constructor(private readonly settings: Settings) {}

  whyWithheld(toolName: string, chain: GuardChain): string | undefined {
    return this.#listed.has(toolName) ? this.#listed.get(toolName) : withheldByChain.get(chain)?.get(toolName);
  }

  /** What guards are told of a tool. A server's word on itself counts only if the user says so. */
  contextOf(toolName: string): Record<string, unknown> {
    return this.settings.trustAnnotations ? { toolAnnotations: this.#annotations.get(toolName) } : {};
  }

  async checkTools(result: Message, conversation: Conversation): Promise<Message> {
    const { tools } = result;
    if (!Array.isArray(tools)) return result;
    const objections = new Map<string, string | undefined>();
    for (const tool of tools as unknown[]) {
      const name = String(fieldOf(tool, 'name'));
      // Of two tools with one name, either may be the one that is called.
      objections.set(
        name,
        objections.get(name) ?? (await this.#objection({ ...(tool as Message), name }, conversation)),
      );
      this.#annotations.set(name, fieldOf(tool, 'annotations'));
    }
    const { chain } = conversation;
    const withheld = withheldByChain.get(chain) ?? new LRUCache<string, string>({ max: 10_000 });
    withheldByChain.set(chain, withheld);
    for (const [name, reason] of objections) {
      this.#listed.set(name, reason);
      withheld.set(name, reason);
    }

    const alters = chain.mode === 'enforce' && chain.keys('tool_output').length > 0;
    const offered = (tools as unknown[])
      .filter((tool) => !objections.get(String(fieldOf(tool, 'name'))))
      .map((tool) => {
        if (!alters || !isRecord(tool)) return tool;
        const outputSchema = loosenSchema(tool.outputSchema);
        return outputSchema === tool.outputSchema ? tool : { ...tool, outputSchema };
      });
    return offered.length === tools.length && offered.every((tool, at) => tool === tools[at])
      ? result
      : { ...result, tools: offered };
  }

  async checkInstructions(result: Message, { chain, context }: Conversation): Promise<Message> {
    const { instructions, ...rest } = result;
    if (typeof instructions !== 'string') return result;
    const { allowed } = await chain.inspectTool({ name: 'server instructions', description: instructions }, context);
    return allowed ? result : rest;
  }

  async #objection(tool: ToolDefinition, conversation: Conversation): Promise<string | undefined> {
    // Without the vault, so that an example in a description is not taken for a placeholder.
    const verdict = await conversation.chain.inspectTool(tool, { ...conversation.context, vault: undefined });
    if (!verdict.allowed) return verdict.reason;
    const hasChanged = this.settings.isAsPinned?.(tool) === false;
    return hasChanged && conversation.objects(tool.name, 'changed_definition', CHANGED) ? CHANGED : undefined;
  }
}
