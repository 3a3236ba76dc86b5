import { resolve } from 'node:path';
import { answerEvent, keepWarm } from '@phpclaw/coding-agents/hook';

type Flags = { config?: string; keepWarm?: boolean };

export async function hook(agent: string, flags: Flags): Promise<void> {
  // Standard output is the protocol's, whatever a plugin prints.
  console.log = console.info = console.debug = console.error;
  const config = flags.config && resolve(flags.config);
  const options = {
    config,
    catalogueMore: () => import('../catalogue.js'),
    warmCommand: [resolve(process.argv[1]!), 'hook', agent, '--keep-warm', ...(config ? ['--config', config] : [])],
  };
  if (flags.keepWarm) return keepWarm(agent, options).then(() => process.exit());

  const input = new TextDecoder().decode(Buffer.concat(await process.stdin.toArray()));
  const { output, error, status } = await answerEvent(agent, input, options);
  if (error) console.error(error);
  // A guard that has run out of time may still be at work.
  process.stdout.write(output ? `${JSON.stringify(output)}\n` : '', () => process.exit(status));
}
