import { ConfigError } from '../support/config-error.js';

/** As much of Commander's `Command` as is needed here. */
export type CommandLine = {
  readonly commands: readonly CommandLine[];
  readonly options: readonly { name(): string; isBoolean(): boolean; negate: boolean }[];
  on(event: string, listener: () => void): unknown;
};

/**
 * Makes a command and its subcommands refuse a second value for an option, which would replace the first in silence.
 * @example refuseRepeatedOptions(program, ['header']);
 */
export function refuseRepeatedOptions(command: CommandLine, repeatable: readonly string[] = []): void {
  for (const option of command.options) {
    const name = option.name();
    if (option.isBoolean() || option.negate || repeatable.includes(name)) continue;
    let count = 0;
    command.on(`option:${name}`, () => {
      if (++count > 1) throw new ConfigError(`--${name} is given twice, and takes one value. Give it once.`);
    });
  }
  for (const subcommand of command.commands) refuseRepeatedOptions(subcommand, repeatable);
}
