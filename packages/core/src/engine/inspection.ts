import type { ScanContext } from '../contract/contract.js';
import { checkMatches } from '../findings/check-matches.js';
import { cleans, type Action, type Found, type Stage } from '../findings/finding.js';
import { GuardException } from '../findings/guard-exception.js';
import { withoutPauses, type Pausable } from '../support/pausable.js';
import { warn } from '../support/shared.js';
import { HEAVIEST_VAULT, vaultFull } from '../text/limits.js';
import { Vault } from '../text/vault.js';
import { withoutPassages } from './allowed-passages.js';
import { Cleaner } from './cleaner.js';
import { conceal } from './conceal.js';
import type { Steps } from './drive.js';
import type { Entry } from './entry.js';
import { Outcomes } from './outcomes.js';
import { isThirdParty, type Origin, type Passage } from './passage.js';
import { Piece, type View } from './piece.js';
import { Pieces } from './pieces.js';
import type { Policy } from './policy.js';
import { Report } from './report.js';
import { blockedVerdict, type Verdict } from './verdict.js';
import { actionFor, type Role } from './who-acts.js';

export type InspectionOptions = {
  /** The caller keeps its own text, so whatever needs cleaning has to block. */
  judgesOnly?: boolean;
  /** The fingerprint of the chat that has gone to the model so far. */
  follows?: number;
  /** No result in a chat has been cleaned before. */
  rawResults?: boolean;
};

type About = Partial<Omit<Passage, 'exempt' | 'strings' | 'numbers' | 'attackFound'>>;

type Passages = readonly string[] | undefined;

const ORIGINS: Record<Stage, Origin> = {
  input: 'user',
  context: 'third party',
  tool_output: 'third party',
  tool_arguments: 'model',
  output: 'model',
};

/** To a caller of the chain, `followUp` is one flag with a meaning at each of two stages. */
const FOLLOW_UP_ROLES: Partial<Record<Stage, Role>> = { input: 'repeated', tool_arguments: 'call' };

// In characters shown to a guard.
const WORK_BETWEEN_PAUSES = 32_000;
const WORK_OF_A_CALL = 32;

const original: View = ({ text }) => text;
const withoutPlaceholders: View = (piece) => piece.withoutPlaceholders;

const warned = new WeakSet<Entry>();

function warnOfBoolean(entry: Entry): void {
  if (warned.has(entry)) return;
  warned.add(entry);
  warn(`scan() of the guard "${entry.key}" returned a boolean, which blocks nothing. Throw a GuardException to block.`);
}

/** Waits for a guard that has `findAsync`, and tells it to stop if the wait ends without its answer. */
function* waitFor(
  key: string,
  piece: Piece,
  allowedPassages: Passages,
  ask: (context: ScanContext) => unknown,
): Steps<unknown> {
  const wait = new AbortController();
  const context = { ...piece.context, structure: piece.passage.strings, allowedPassages, signal: wait.signal };
  try {
    const answer = ask(context) as PromiseLike<unknown> | undefined;
    return typeof answer?.then === 'function' ? yield { key, answer } : answer;
  } catch (error) {
    wait.abort(error);
    throw error;
  }
}

/** A guard that runs out of time, or refuses to read the text, gives a block in place of its matches. */
function* findLater(
  { guard, key }: Entry,
  piece: Piece,
  text: string,
  allowed: Passages,
): Steps<Found[] | GuardException> {
  try {
    return (yield* waitFor(key, piece, allowed, (context) =>
      Promise.resolve(guard.findAsync!(text, context)),
    )) as Found[];
  } catch (error) {
    if (error instanceof GuardException) return error;
    throw error;
  }
}

export function actionOn(entry: Entry, { passage, parts, isStandIn, scalar }: Piece): Action | false {
  const { stage, role, exempt } = passage;
  if (exempt?.includes(entry.key) || (scalar && !entry.traits.protects)) return false;
  const action = actionFor(entry, role, entry.actions[stage]);
  if (parts) return action === 'block' && !entry.traits.runsOnce && action;
  return !(isStandIn && cleans(action)) && action;
}

/** One call to a chain: runs its guards, in order, over the pieces of one request. */
export class Inspection {
  readonly stage: Stage;
  readonly vault: Vault;
  readonly report: Report;
  readonly outcomes: Outcomes;
  readonly pieces: Pieces;
  /** A result counts as read even if it holds no string, and so no piece. */
  readonly thirdParty: Passage[] = [];
  readonly #cleaner: Cleaner;

  constructor(
    readonly policy: Policy,
    readonly context: ScanContext = {},
    private readonly options: InspectionOptions = {},
  ) {
    this.stage = context.stage ?? 'input';
    context.signal?.throwIfAborted();
    this.vault = context.vault ?? new Vault();
    this.report = new Report(policy.replies);
    this.outcomes = new Outcomes(this.report, this.vault, policy.monitor, options.judgesOnly ?? false);
    this.pieces = new Pieces(policy.limits);
    this.#cleaner = new Cleaner(this.pieces.all, policy.entries, this.vault, options.rawResults ?? false);
  }

  /** Begins a message, a result or a call. What is not given follows from the context. */
  passage(about?: About): Passage {
    const stage = about?.stage ?? this.stage;
    const context: ScanContext = Object.assign({}, this.context, about?.context, { stage });
    const { toolName, followUp } = context;
    const exemptions = ({ guard, monitors }: Entry): readonly string[] =>
      (!monitors && guard.exemptions?.(toolName!)) || [];
    const passage: Passage = {
      stage,
      role: about?.role ?? ((followUp && FOLLOW_UP_ROLES[stage]) || 'new'),
      origin: about?.origin ?? ORIGINS[stage],
      context,
      exempt: toolName ? this.policy.entries.flatMap(exemptions) : undefined,
      callId: about?.callId,
      source: about?.source,
      position: about?.position,
      follows: about?.position ? about.follows : this.options.follows,
      strings: [],
      numbers: [],
      attackFound: false,
    };
    if (isThirdParty(passage)) this.thirdParty.push(passage);
    return passage;
  }

  /**
   * Runs the guards over what `gather` adds, which also says how to build the cleaned result. Monitor mode lets what
   * is past a limit through, as `unchanged`.
   */
  *run<Cleaned>(gather: () => (() => Cleaned) | Pausable<() => Cleaned>, unchanged: Cleaned): Steps<Verdict<Cleaned>> {
    const { vault, report } = this;
    const { findings } = report;
    let build: () => Cleaned;
    try {
      if (vault.weight > HEAVIEST_VAULT) throw vaultFull();
      const gathering = gather();
      build = typeof gathering === 'function' ? gathering : yield* gathering;
    } catch (error) {
      if (!(error instanceof GuardException)) throw error;
      const refusal = this.outcomes.refused(new Piece('', this.passage()), error);
      return refusal ? blockedVerdict(refusal, findings) : { allowed: true, ...unchanged, vault, findings };
    }

    if (vault.size > 0) for (const piece of this.pieces.all) piece.findPlaceholders(vault.open());
    const block = yield* this.#askGuards();
    if (report.isWaiting) yield* report.announceWaiting(this.policy, vault);
    if (block) return blockedVerdict(block, findings);

    if (this.#cleans && this.#cleaner.hasWork) {
      yield* this.#paced(this.#cleaner.settle());
      yield* this.#paced(this.#cleaner.takeNotes());
    }
    if (this.isLarge) yield;
    return { allowed: true, ...build(), vault, findings };
  }

  /** Whether each step over all its pieces is long enough to be worth a pause. */
  get isLarge(): boolean {
    return this.pieces.size + this.pieces.all.length * WORK_OF_A_CALL > WORK_BETWEEN_PAUSES;
  }

  get #cleans(): boolean {
    return !this.options.judgesOnly && !this.policy.monitor;
  }

  /** Shows each guard each piece that it acts on, until one blocks. */
  *#askGuards(): Steps<GuardException | undefined> {
    const { outcomes } = this;
    const { entries, allowedPassages } = this.policy;
    let work = this.isLarge ? WORK_BETWEEN_PAUSES : 0;
    // Indexed loops, in one generator: for-of, or a generator for each piece, costs more than most guards do.
    for (let at = 0; at < entries.length; at++) {
      const entry = entries[at]!;
      const { guard, key, traits } = entry;
      if ((traits.cleanedOnly || (!traits.finds && outcomes.hasEdited)) && this.#cleans)
        yield* this.#paced(this.#cleaner.settle());
      const pieces = traits.runsOnce ? this.#oneForEachStage(entry) : this.pieces.all;
      for (let index = 0; index < pieces.length; index++) {
        const piece = pieces[index]!;
        const action = piece.twin?.passedBy !== entry && actionOn(entry, piece);
        if (!action) continue;
        const heard = outcomes.count;
        const whole = piece.isPlain && !traits.cleanedOnly ? piece.text : this.#textFor(entry, piece);
        // Nobody can allow personal data or a secret to go unmasked.
        const allowed = traits.protects
          ? undefined
          : allowedPassages?.({ key, findsAttacks: traits.findsAttacks }, piece.context);
        const text = allowed?.length ? withoutPassages(whole, allowed) : whole;
        if ((work += text.length + WORK_OF_A_CALL) > WORK_BETWEEN_PAUSES) {
          work = 0;
          yield;
        }
        const prepares = text.length > WORK_BETWEEN_PAUSES && guard.prepare !== undefined;
        let block: GuardException | undefined;
        if (cleans(action)) {
          if (prepares) yield* guard.prepare!(text, piece.context, 'find');
          const found = traits.findsLater
            ? yield* findLater(entry, piece, text, allowed)
            : guard.find!(text, piece.context);
          if (found instanceof GuardException) block = outcomes.objected(entry, piece, text, 'block', found);
          else if (checkMatches(key, found, text).length > 0) block = outcomes.found(entry, piece, found, action);
        } else {
          try {
            if (prepares) yield* guard.prepare!(text, piece.context, 'scan');
            const answer = traits.findsLater
              ? ((yield* waitFor(key, piece, allowed, (context) => guard.scan(text, context))) as void)
              : guard.scan(text, piece.context);
            if (typeof answer?.then === 'function') yield { key, answer };
            else if (typeof answer === 'boolean') warnOfBoolean(entry);
          } catch (error) {
            if (!(error instanceof GuardException)) throw error;
            block = outcomes.objected(entry, piece, text, action, error);
          }
        }
        if (block) return block;
        if (action === 'block' && traits.tidies) outcomes.tidy(entry, piece);
        if (outcomes.count === heard) piece.passedBy = entry;
      }
    }
    return undefined;
  }

  /** A small request is never interrupted, so its placeholders are numbered in a row. */
  *#paced(work: Pausable<void>): Steps<void> {
    if (this.isLarge) yield* work;
    else withoutPauses(work);
  }

  /** What a guard that calls a service is shown. A guard that only monitors has left its findings in the text. */
  #forService(piece: Piece): string {
    const text = this.#cleaner.withoutValues(piece);
    return this.policy.monitorsData ? conceal(text, this.policy, piece.context, this.vault.open()) : text;
  }

  #viewFor({ traits }: Entry): View {
    if (traits.cleanedOnly) return (piece) => this.#forService(piece);
    if (!traits.finds) return (piece) => piece.cleaned(this.vault);
    // A detector must not take our own markup, or the chance letters of a tag, for the sender's words.
    return traits.findsAttacks ? withoutPlaceholders : original;
  }

  #textFor(entry: Entry, piece: Piece): string {
    const view = this.#viewFor(entry);
    // scan() is given no separate context to judge, so there every guard but a raw-input one reads it all.
    const readsAll = piece.parts || (this.options.judgesOnly ? !entry.traits.rawInput : entry.readsAugmented);
    return piece.augmented && readsAll ? piece.augmented(view) : view(piece);
  }

  /** What a guard that runs once judges: for each stage, its strings joined. It runs even if there is none. */
  #oneForEachStage(entry: Entry): readonly Piece[] {
    const byStage = new Map<Stage, Piece[]>([[this.stage, []]]);
    const cleaned: Piece[] = [];
    for (const piece of this.pieces.all) {
      const action = actionOn(entry, piece);
      const { stage } = piece.passage;
      if (cleans(action)) cleaned.push(piece);
      else if (action && !byStage.has(stage)) byStage.set(stage, [piece]);
      else if (action) byStage.get(stage)!.push(piece);
    }
    const joined = [...byStage.values()].map((pieces) => {
      if (pieces.length === 1) return pieces[0]!;
      const text = pieces.map((one) => this.#textFor(entry, one)).join('\n');
      const piece = new Piece(text, pieces[0]?.passage ?? this.passage());
      piece.isStandIn = true;
      return piece;
    });
    return [...joined, ...cleaned];
  }
}
