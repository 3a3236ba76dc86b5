import type { Secrets } from '../support/secrets.js';
import { ulid } from '../support/ulid.js';
import { storeKey, type ExchangeStore } from './store.js';
import type { ExchangeMemory, Fact } from './memory.js';
import { ResumeException, seal, unseal } from './seal.js';

/** What is sealed. The key keeps a record from being moved to another exchange. */
type Stored = { key: string; facts: Fact[]; isMerged: boolean };

/** Past this, one record with all the facts takes the place of the others. */
const MOST_RECORDS = 64;

/** Keeps the memory of one exchange and its records in a store in step. */
export class StoreLink {
  readonly #key: string;
  /** The records whose facts the memory has. */
  #known = new Set<string>();
  #unsaved: Fact[] = [];
  #isLoading = false;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly store: ExchangeStore,
    identity: readonly (string | undefined)[],
    private readonly secrets: Secrets,
    private readonly memory: ExchangeMemory,
  ) {
    this.#key = storeKey(identity);
    memory.listen((fact) => void (this.#isLoading || this.#unsaved.push(fact)));
  }

  /** Adds to the memory all that other processes have stored. */
  load(): Promise<void> {
    return this.#inTurn(async () => {
      // While records are merged, one listing can miss both the old ones and the new. Two that agree cannot.
      const had = [...this.#known];
      let [names, isMerged] = [await this.#list(), false];
      for (let before: string[] | undefined; String(names) !== String(before); names = await this.#list()) {
        const records = await this.#read(names.filter((name) => !this.#known.has(name)));
        isMerged ||= records.some((record) => record?.isMerged);
        before = names;
      }
      this.#known = new Set(names.filter((name) => this.#known.has(name)));
      // Unless they were merged into one, the store has let them expire, and the next process would know nothing.
      if (had.length > 0 && !had.some((name) => this.#known.has(name)) && !isMerged)
        this.#unsaved = [...this.memory.facts()];
    });
  }

  /** Stores what the memory has gained. If that fails, it is tried again the next time. */
  save(): Promise<void> {
    return this.#inTurn(async () => {
      const { length } = this.#unsaved;
      if (length === 0) return;
      const replaced = this.#known.size >= MOST_RECORDS ? [...this.#known] : [];
      const facts = replaced.length > 0 ? [...this.memory.facts()] : this.#unsaved.slice();
      const name = ulid();
      await this.store.put(
        this.#key,
        name,
        await seal({ key: this.#key, facts, isMerged: replaced.length > 0 } satisfies Stored, this.secrets),
      );
      this.#unsaved = this.#unsaved.slice(length);
      this.#known.add(name);
      await Promise.all(replaced.map((old) => this.store.remove(this.#key, old)));
      for (const old of replaced) this.#known.delete(old);
    });
  }

  /** Names begin with the time, so this is the order in which they were written. */
  async #list(): Promise<string[]> {
    return (await this.store.list(this.#key)).toSorted();
  }

  async #read(names: readonly string[]): Promise<(Stored | undefined)[]> {
    const records = await Promise.all(names.map((name) => this.#fetch(name)));
    this.#isLoading = true;
    for (const [at, record] of records.entries()) {
      if (!record) continue;
      this.memory.add(record.facts);
      this.#known.add(names[at]!);
    }
    this.#isLoading = false;
    return records;
  }

  async #fetch(name: string): Promise<Stored | undefined> {
    const sealed = await this.store.get(this.#key, name);
    if (sealed === undefined) return undefined;
    const record = (await unseal(sealed, this.secrets)).value as Stored;
    if (record.key !== this.#key) throw new ResumeException('A record in the store belongs to another exchange.');
    return record;
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }
}
