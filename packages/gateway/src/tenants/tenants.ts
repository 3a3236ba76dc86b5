import { isDeepStrictEqual } from 'node:util';
import { ConfigError } from '@phpclaw/core';
import { loadLayeredConfig, type LayerOptions } from '@phpclaw/core/node';
import { GatewayError, nameOf } from '../http/errors.js';
import { stampOfFiles, tenantFiles } from './files.js';
import { createTenant, type Services, type Tenant } from './tenant.js';

const WATCH_EVERY_MS = 1000;
const NO_TENANT = '';

/** The configurations in force. A request keeps the one that it began with. */
export class Tenants {
  /** The files hold a configuration that could not be loaded. */
  isStale = false;
  #byName = new Map<string, Tenant>();
  #stamp = '';
  #queue: Promise<unknown> = Promise.resolve();
  #timer: NodeJS.Timeout | undefined;

  constructor(private readonly services: Services) {}

  /** Loads the files, or rejects, and then watches them. */
  async start(): Promise<void> {
    await this.#load(false);
    this.#timer = setInterval(() => void this.#inTurn(() => this.#reloadIfChanged()), WATCH_EVERY_MS).unref();
  }

  find(name: string | undefined): Tenant {
    const hasOwnFiles = this.services.settings.tenants !== undefined;
    const found = this.#byName.get(hasOwnFiles ? (name ?? NO_TENANT) : NO_TENANT);
    if (found) return found;
    throw new GatewayError(
      'unknown_tenant',
      name === undefined
        ? 'The request names no tenant. Send x-phpclaw-tenant, or give the gateway a --config for such requests.'
        : 'The tenant in x-phpclaw-tenant has no configuration. Check its spelling, or add its file to --tenants.',
    );
  }

  /** Builds every chain anew, since a model's file may have changed too. */
  reload(): Promise<boolean> {
    return this.#inTurn(() => this.#reload(false));
  }

  async close(): Promise<void> {
    clearInterval(this.#timer);
    await this.#queue;
    await Promise.all([...this.#byName.values()].flatMap(({ fetch, source }) => [fetch.flush(), source.flush()]));
  }

  async #reloadIfChanged(): Promise<void> {
    if ((await stampOfFiles(this.services.settings)) !== this.#stamp) await this.#reload(true);
  }

  async #reload(keepsUnchanged: boolean): Promise<boolean> {
    const { log } = this.services.settings;
    try {
      await this.#load(keepsUnchanged);
      this.isStale = false;
      log('The configuration was reloaded.');
    } catch (error) {
      this.isStale = true;
      const cause = error instanceof ConfigError ? error.message : `Loading failed (${nameOf(error)}).`;
      log(`The old configuration stays in force. ${cause}`);
    }
    return !this.isStale;
  }

  async #load(keepsUnchanged: boolean): Promise<void> {
    const { settings } = this.services;
    this.#stamp = await stampOfFiles(settings);
    const loaded = new Map<string, Tenant>();
    const notices = new Set<string>();
    for (const [name, layers] of await this.#layers()) {
      const { config, notices: found } = await loadLayeredConfig(layers);
      for (const notice of found) notices.add(notice);
      const before = this.#byName.get(name);
      const isKept = keepsUnchanged && before && isDeepStrictEqual(before.config, config);
      loaded.set(name, isKept ? before : createTenant(name, config, this.services));
    }
    for (const notice of notices) settings.log(notice);
    this.#byName = loaded;
  }

  async #layers(): Promise<Map<string, LayerOptions>> {
    const { tenants, config, preset } = this.services.settings;
    const layers = new Map<string, LayerOptions>();
    if (tenants === undefined || (config ?? preset) !== undefined) layers.set(NO_TENANT, { config, preset });
    if (tenants !== undefined)
      for (const [name, file] of await tenantFiles(tenants)) layers.set(name, { config: file });
    return layers;
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }
}
