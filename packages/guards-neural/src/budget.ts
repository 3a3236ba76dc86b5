import { GuardException, HookRegistry, type ScanContext } from '@phpclaw/core';

export type BudgetOptions = {
  /** The most characters that the model reads of one text, or of all the strings of one structure. */
  budget?: number;
  /** For a text past the budget: `warn` fires `guard.over_budget` and goes on, and `block` refuses the text. */
  overBudget?: 'warn' | 'block';
};

export const BUDGET_OPTIONS = { budget: 'a positive integer', overBudget: ['warn', 'block'] } as const;

type Account = { spent: number; isReported: boolean };

/** Bounds the time that one text or structure may take, and sees that nothing goes unread in silence. */
export class Budget {
  readonly #accounts = new WeakMap<readonly string[], Account>();
  #hasWarned = false;

  constructor(
    private readonly guard: { key: string; name: string },
    private readonly characters: number,
    private readonly action: 'warn' | 'block',
  ) {}

  /** Before the first string of a structure is read, refuses or reports one whose strings cannot all be. */
  foresee(wantedOf: (text: string) => number, context: ScanContext = {}): void {
    const { structure = [] } = context;
    if (structure.length < 2 || this.#accounts.has(structure)) return;
    const wanted = [...new Set(structure)].reduce((sum, text) => sum + wantedOf(text), 0);
    this.#check(wanted, this.#accountOf(context), context);
  }

  /** Gives how many of the wanted characters may be read. */
  spend(wanted: number, context: ScanContext = {}): number {
    const account = this.#accountOf(context);
    const left = Math.max(0, this.characters - account.spent);
    this.#check((account.spent += wanted), account, context);
    return Math.min(wanted, left);
  }

  #accountOf({ structure }: ScanContext): Account {
    const account = (structure && this.#accounts.get(structure)) ?? { spent: 0, isReported: false };
    if (structure) this.#accounts.set(structure, account);
    return account;
  }

  #check(wanted: number, account: Account, context: ScanContext): void {
    if (wanted <= this.characters || account.isReported) return;
    const reason = `The guard "${this.guard.key}" reads ${this.characters} characters of a text or structure (its option "budget"), and this one has at least ${wanted} to read.`;
    const outcome =
      this.action === 'block' ? 'Such texts are refused.' : 'The event guard.over_budget reports each such text.';
    if (!this.#hasWarned) console.warn(`phpclaw: ${reason} ${outcome}`);
    this.#hasWarned = true;
    if (this.action === 'block') {
      // In monitor mode the other strings still come, and are not to be read either.
      account.spent = Math.max(account.spent, wanted);
      throw new GuardException(reason, { code: 'text_too_long' });
    }
    account.isReported = true;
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
