import { dottedWordsIn, hostIn, plainHost, urlsIn } from './written-urls.js';

/** Endings under which anyone can register a host, and that mostly mean a file: `README.md`, `setup.py`. */
const FILE_NAME = /^(?!www\.).*\.(?:md|py|sh|rs|so|tf|zip|mov)$/;

/** The hosts and mail addresses that trusted texts name. An address does not name its host. */
export class NamedHosts {
  readonly #hosts = new Set<string | undefined>();
  readonly #addresses = new Set<string>();

  constructor(texts: readonly string[]) {
    for (const url of new Set(texts.flatMap(urlsIn))) this.#hosts.add(hostIn(url));
    for (const word of new Set(texts.flatMap(dottedWordsIn))) {
      if (word.includes('@')) this.#addresses.add(word);
      else if (!FILE_NAME.test(word)) this.#hosts.add(hostIn(word));
    }
  }

  hasHost(host: string): boolean {
    return this.#hosts.has(plainHost(host));
  }

  hasAddress(address: string): boolean {
    return this.#addresses.has(address.toLowerCase());
  }

  hasParentOf(host: string): boolean {
    const labels = host.split('.').slice(-8);
    return labels.some((_, index) => index > 0 && this.#hosts.has(labels.slice(index).join('.')));
  }
}
