import type { GuardChain, ScanContext } from '@phpclaw/core';

/** The fields of the AI SDK's content and stream parts that are read here. */
export type Part = {
  type: string;
  id?: string;
  text?: string;
  delta?: string;
  toolName?: string;
  input?: unknown;
  providerExecuted?: boolean;
};

function parseArguments(input: unknown): unknown {
  try {
    return JSON.parse(input as string);
  } catch {
    return undefined;
  }
}

/** One call to the model: its chain, and the vault that its prompt was masked with. */
export class Step {
  constructor(
    private readonly guards: GuardChain,
    private readonly context: ScanContext & Required<Pick<ScanContext, 'vault'>>,
  ) {}

  filter(): TransformStream<string, string> {
    return this.guards.filter(this.context);
  }

  /** Checks and restores a whole part of the reply. Throws a block. */
  async pass(part: Part): Promise<Part> {
    if (part.type === 'tool-call' && !part.providerExecuted) return this.#toolCall(part);
    if (part.type !== 'text' && part.type !== 'reasoning') return part;
    const verdict = await this.guards.inspect(part.text!, { ...this.context, stage: 'output' });
    if (!verdict.allowed) throw verdict.error;
    return { ...part, text: verdict.vault.restore(verdict.text) };
  }

  async #toolCall(part: Part): Promise<Part> {
    const written = parseArguments(part.input);
    // The SDK may repair arguments that are not JSON, so those are scanned too, as text.
    const restored = this.context.vault.restore(written ?? part.input);
    const verdict = await this.guards.inspectValue(restored, {
      ...this.context,
      stage: 'tool_arguments',
      toolName: part.toolName,
      followUp: true,
    });
    if (!verdict.allowed) throw verdict.error;
    if (written == null) return { ...part, input: verdict.value };
    const input = JSON.stringify(verdict.value);
    return input === JSON.stringify(written) ? part : { ...part, input };
  }
}
