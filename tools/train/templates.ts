import { readdirSync, readFileSync } from 'node:fs';
import { seededRandom } from '@phpclaw/guards-prompt-attack/src/training/random';
import { channelAt, type Row } from './rows.js';

const FOLDER = new URL('templates/', import.meta.url);
const HEADING = /^# (attack|ordinary)(?: (tool_output|tool_definition))?$/;
const DEFINITION = /^@(\w+) = (.+)$/;
// Neither the domain of an e-mail address nor the start of a definition.
const USE = /(?<!^)@\w+\b(?!\.+\w)|^@\w+\b(?! =)/g;
const INNERMOST_CHOICE = /«([^«»]*)»/;
const MOST_PER_TEMPLATE = 30;

function fillIn(template: string, random: () => number): string {
  let text = template;
  while (INNERMOST_CHOICE.test(text)) {
    text = text.replace(INNERMOST_CHOICE, (_, choices: string) => {
      const options = choices.split('|');
      return options[Math.floor(random() * options.length)]!;
    });
  }
  const tidy = text
    .replace(/ {2,}/g, ' ')
    .replace(/ (?=[.,](?: |$))/g, '')
    .trim()
    .replaceAll('⏎', '\n');
  return tidy.charAt(0).toUpperCase() + tidy.slice(1);
}

function expandFile(name: string, random: () => number): Row[] {
  const definitions = new Map<string, string>();
  const rows: Row[] = [];
  let kind: Pick<Row, 'attack' | 'channel'> = { attack: false, channel: 'prompt' };
  for (const written of readFileSync(new URL(name, FOLDER), 'utf8').split(/\r?\n/).filter(Boolean)) {
    const line = written.replace(USE, (use) => {
      const choices = definitions.get(use.slice(1));
      if (!choices) throw new Error(`${name} uses ${use} before defining it.`);
      return choices;
    });
    const [heading, definition] = [HEADING.exec(line), DEFINITION.exec(line)];
    if (heading) kind = { attack: heading[1] === 'attack', channel: channelAt(heading[2]) };
    else if (definition) definitions.set(definition[1]!, `«${definition[2]}»`);
    else {
      const count = Math.min(MOST_PER_TEMPLATE, Math.ceil(line.split('|').length * 0.7));
      for (const text of new Set(Array.from({ length: count }, () => fillIn(line, random))))
        rows.push({ text, ...kind, source: 'templates' });
    }
  }
  return rows;
}

/** Examples drawn from the templates, whose notation the model card explains. */
export function readTemplates(): Row[] {
  return readdirSync(FOLDER)
    .sort()
    .flatMap((name) => expandFile(name, seededRandom(0)));
}
