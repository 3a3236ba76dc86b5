import { checkOptions, type OptionKind } from '../support/check-options.js';
import { ModelAdapter } from '../adapter/model-adapter.js';
import { CLOUD_OPTION_KINDS, type CloudClient, type CloudOptions } from '../adapter/cloud-options.js';
import { ConfigError } from '../support/config-error.js';
import { checkChain, type GuardChain } from '../chain/guard-chain.js';
import type { Approve } from '../calls/tool-call.js';
import type { HookEventName, HookListener } from '../hooks/events.js';
import { subscription, type Subscription } from '../hooks/listeners.js';
import type { Skill } from './augment.js';
import type { LanguageModel } from './language-model.js';
import { InMemory, type Memory } from './memory.js';
import { privateView } from './private-view.js';
import type { Settings } from './settings.js';
import { prepareTool, type Tool } from './tool.js';

type Choices = CloudOptions & {
  provider?: LanguageModel;
  systemPrompt?: string;
  tools?: readonly Tool[];
  memory?: Memory;
  skills?: readonly Skill[];
  maxIterations?: number;
  maxRetries?: number;
  maxTokens?: number;
  guards?: GuardChain;
  useDefaultGuards?: boolean;
  approve?: Approve;
};

const KINDS: Record<keyof Choices, OptionKind> = {
  ...CLOUD_OPTION_KINDS,
  provider: 'any value',
  systemPrompt: 'a string',
  tools: 'a list',
  memory: 'an object',
  skills: 'a list',
  maxIterations: 'a number',
  maxRetries: 'a number',
  maxTokens: 'a positive integer',
  guards: 'an object',
  useDefaultGuards: 'true or false',
  approve: 'a function',
};

const DEFAULT_MAX_ITERATIONS = 20;

function checkModel(model: LanguageModel): void {
  if (typeof model?.doGenerate !== 'function') {
    throw new ConfigError(
      "provider() takes an AI SDK language model such as openai('gpt-5'), not a name or a provider.",
    );
  }
  if (!['v3', 'v4'].includes(model.specificationVersion)) {
    throw new ConfigError(
      `This model implements AI SDK interface ${model.specificationVersion}; v3 or v4 is needed. Upgrade its package.`,
    );
  }
}

function checkMemory(memory: Memory): void {
  const missing = (['get', 'set', 'forget', 'all'] as const).filter((method) => typeof memory[method] !== 'function');
  if (missing.length > 0) throw new ConfigError(`This memory lacks the methods: ${missing.join(', ')}.`);
}

function checkSkill(skill: Skill): void {
  const texts: unknown[] = [skill?.name, skill?.description, skill?.content];
  if (texts.some((text) => typeof text !== 'string'))
    throw new ConfigError('Every skill needs a name, a description and content.');
  checkOptions(`skill "${skill.name}"`, { tags: skill.tags }, { tags: 'a list of non-empty strings' });
}

function checkDistinct(kind: string, named: readonly { name: string }[]): void {
  const twin = named.find(({ name }, index) => named.findIndex((other) => other.name === name) < index);
  if (twin) throw new ConfigError(`Two ${kind} are named "${twin.name}". Rename one.`);
}

/** Collects an agent's settings. Get one from `Claw.builder()`. */
export class Builder<Agent> {
  readonly #choices: Choices = {};
  readonly #listeners: Subscription[] = [];
  readonly #create: (settings: Settings) => Agent;

  /** @internal */
  constructor(create: (settings: Settings) => Agent) {
    this.#create = create;
  }

  /** Any AI SDK language model, such as `openai('gpt-5')`. */
  provider(model: LanguageModel): this {
    return this.#choose({ provider: model });
  }

  systemPrompt(systemPrompt: string): this {
    return this.#choose({ systemPrompt });
  }

  tools(tools: readonly Tool[]): this {
    return this.#choose({ tools });
  }

  memory(memory: Memory): this {
    return this.#choose({ memory });
  }

  skills(skills: readonly Skill[]): this {
    return this.#choose({ skills });
  }

  /** The most requests to the model in one send. 20 by default, and for zero or less. */
  maxIterations(maxIterations: number): this {
    return this.#choose({ maxIterations });
  }

  /** How often to repeat a request after any fault that may pass, a server error included. `0` repeats none. */
  maxRetries(maxRetries: number): this {
    return this.#choose({ maxRetries });
  }

  /** The most tokens in one reply. The provider's own limit by default. */
  maxTokens(maxTokens: number): this {
    return this.#choose({ maxTokens });
  }

  /** Runs this chain, in place of `GuardRegistry` and the defaults. */
  guards(chain: GuardChain): this {
    return this.#choose({ guards: checkChain(chain, 'guards() takes a chain, as createGuards() gives it.') });
  }

  /** With `false`, the agent runs only what is in `GuardRegistry`, and still cleans tool output. */
  useDefaultGuards(useDefaultGuards: boolean = true): this {
    return this.#choose({ useDefaultGuards });
  }

  /** Asks a person about each tool call that needs approval. Without it, such calls are refused. */
  approve(approve: Approve): this {
    return this.#choose({ approve });
  }

  /** Turns cloud on. An empty or absent key leaves it off. */
  cloudKey(cloudKey: string | undefined): this {
    return this.#choose({ cloudKey });
  }

  /** Features to turn off (`observability`, `scan`), and `hide_` names. */
  cloudDisable(cloudDisable: readonly string[]): this {
    return this.#choose({ cloudDisable });
  }

  /** With one, a scan reply that is not signed with it blocks. */
  cloudSigningSecret(cloudSigningSecret: string | undefined): this {
    return this.#choose({ cloudSigningSecret });
  }

  /** Blocks when the cloud scan is unavailable. */
  cloudFailClosed(cloudFailClosed: boolean = true): this {
    return this.#choose({ cloudFailClosed });
  }

  /** A receiver of your own: https, or http on loopback. */
  cloudBaseUrl(cloudBaseUrl: string): this {
    return this.#choose({ cloudBaseUrl });
  }

  /** Posts the text of a block or a monitored finding, with personal data and secrets starred out. */
  cloudBlockedText(cloudBlockedText: boolean = true): this {
    return this.#choose({ cloudBlockedText });
  }

  /** Passes over what reviewers have allowed in the console. It needs `cloudSigningSecret`. */
  cloudCorrections(cloudCorrections: boolean = true): this {
    return this.#choose({ cloudCorrections });
  }

  /** Takes `CloudManager`. Only bundled code needs this. */
  cloud(cloud: CloudClient): this {
    return this.#choose({ cloud });
  }

  /** Listens to this agent alone. See `HookRegistry.on`. */
  on<Name extends HookEventName>(event: Name, listener: HookListener<Name>, priority?: number): this {
    this.#listeners.push(subscription(event, listener, priority));
    return this;
  }

  build(): Agent {
    const { provider, systemPrompt = '', tools = [], memory = new InMemory(), skills = [], ...rest } = this.#choices;
    const { maxIterations = 0, maxRetries, maxTokens, useDefaultGuards, guards, ...adapterOptions } = rest;
    if (provider !== undefined) checkModel(provider);
    checkMemory(memory);
    skills.forEach(checkSkill);
    const prepared = tools.map(prepareTool);
    checkDistinct('tools', tools);
    checkDistinct('skills', skills);
    const view = privateView({ guards, useDefaultGuards, tools });
    const adapter = new ModelAdapter('agent', { ...adapterOptions, guards: view });
    adapter.source.listeners = [...this.#listeners];
    return this.#create({
      model: provider,
      systemPrompt,
      tools: prepared,
      memory,
      skills: [...skills],
      maxIterations: maxIterations > 0 ? maxIterations : DEFAULT_MAX_ITERATIONS,
      maxRetries,
      maxTokens,
      adapter,
    });
  }

  #choose(choice: Choices): this {
    checkOptions('agent', choice, KINDS);
    Object.assign(this.#choices, choice);
    return this;
  }
}
