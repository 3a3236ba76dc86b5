import { GuardCatalogue, type GuardsConfig, type Match } from '@phpclaw/core';

/** By key, the options that together find the most. */
const WIDEST: Record<string, object[]> = { pii_detection: [{}, { extended: true }], secrets: [{}] };

/** Stars out personal data and secrets. The length stays, so offsets still hold. */
export type Conceal = (text: string) => string;

/** Has guards of its own: the chain may lack them, or stop at a block before they run. */
export function createConceal(config: GuardsConfig): Conceal {
  const guards = GuardCatalogue.entries()
    .filter(({ key }) => Object.hasOwn(WIDEST, key))
    .flatMap((entry) => {
      const settings = config.guards?.[entry.key];
      const options = typeof settings === 'object' ? settings.options : undefined;
      return [...WIDEST[entry.key]!, ...(options ? [options] : [])].map((given) => new entry.class(given as never));
    });

  return (text) => {
    const matches = guards.flatMap((guard): Match[] => guard.find?.(text) ?? []).sort((a, b) => a.start - b.start);
    let concealed = '';
    for (const { start, end } of matches) {
      if (end > concealed.length) concealed += text.slice(concealed.length, start).padEnd(end - concealed.length, '*');
    }
    return concealed + text.slice(concealed.length);
  };
}
