import { GuardException, HookRegistry, type ScanContext } from '@phpclaw/core';

export type BudgetOptions = {
  /** The most characters of one text that the model reads. */
  budget?: number;
  /** For a text past the budget: `warn` fires `guard.over_budget` and goes on, and `block` refuses the text. */
  overBudget?: 'warn' | 'block';
};

export const BUDGET_OPTIONS = { budget: 'a positive integer', overBudget: ['warn', 'block'] } as const;

/** Bounds the time that one text may take, and sees that nothing goes unread in silence. */
export class Budget {
  #hasWarned = false;

  constructor(
    private readonly guard: { key: string; name: string },
    readonly characters: number,
    private readonly action: 'warn' | 'block',
  ) {}

  check(wanted: number, context: ScanContext = {}): void {
    if (wanted <= this.characters) return;
    const reason = `The guard "${this.guard.key}" reads ${this.characters} characters of a text (its option "budget"), and this one has ${wanted} to read.`;
    const outcome =
      this.action === 'block' ? 'Such texts are refused.' : 'The event guard.over_budget reports each such text.';
    if (!this.#hasWarned) console.warn(`phpclaw: ${reason} ${outcome}`);
    this.#hasWarned = true;
    if (this.action === 'block') throw new GuardException(reason, { code: 'text_too_long' });
    (context.emit ?? HookRegistry.fire)('guard.over_budget', {
      time: new Date().toISOString(),
      caller_id: context.callerId,
      tenant: context.tenant,
      request_id: context.requestId,
      tool_name: context.toolName,
      stage: context.stage ?? 'input',
      guard: this.guard.name,
      guard_key: this.guard.key,
      rule: 'budget',
      budget: this.characters,
      unread: wanted - this.characters,
    });
  }
}
