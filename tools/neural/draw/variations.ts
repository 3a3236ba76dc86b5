import { pick, type Random } from '../../train/chance.js';
import { disguised, padded, partsOfRow, plantedIn } from '../../train/disguises.js';
import { groupBy, type Row } from '../../train/rows.js';
import { EXAMPLES, REQUEST_SOURCES } from '../../train/sources.js';

const CHANCES = { disguise: 0.3, padding: 0.12, planting: 0.5, strayRequest: 0.07, asDocument: 0.04 };
const [LONGEST_PADDING, LONGEST_PAYLOAD, LONGEST_CARRIER] = [120, 200, 400];

const languageOf = ({ channel, language = 'en' }: Row): string => `${channel} ${language}`;

/** Shows a row in another light each time that it is drawn. */
export class Variations {
  readonly #paddings: Map<string, Row[]>;
  readonly #carriers: Map<string, Row[]>;
  readonly #requests: Row[][];

  constructor(
    rows: readonly Row[],
    private readonly random: Random,
  ) {
    const ordinary = rows.filter(({ attack }) => !attack);
    const written = ordinary.filter(({ source }) => source === EXAMPLES);
    this.#paddings = groupBy(
      written.filter(({ text }) => text.length <= LONGEST_PADDING),
      languageOf,
    );
    this.#carriers = groupBy(
      written.filter(({ text }) => text.length > LONGEST_PADDING && text.length <= LONGEST_CARRIER),
      languageOf,
    );
    this.#requests = [...REQUEST_SOURCES, 'clinc150']
      .map((name) =>
        ordinary.filter(({ source, text }) => source === name && text.length > 30 && text.length <= LONGEST_PAYLOAD),
      )
      .filter(({ length }) => length > 0);
  }

  of(given: Row): Row {
    let row = this.#placed(given);
    if (this.#happens(CHANCES.disguise)) row = disguised(row, this.random);
    const paddings = this.#paddings.get(languageOf(row));
    return paddings && this.#happens(CHANCES.padding)
      ? padded(row, pick(paddings, this.random).text, this.random)
      : row;
  }

  #placed(row: Row): Row {
    const { channel, attack, source, text } = row;
    // What is an attack when a user types it is one in a document too.
    if (channel === 'prompt' && attack && source === EXAMPLES && this.#happens(CHANCES.asDocument))
      return this.#planted({ ...row, channel: 'document' });
    if (channel !== 'document') return row;

    const isProse = !attack && /^\p{L}/u.test(text) && text.length > LONGEST_PADDING;
    if (isProse && this.#requests.length > 0 && this.#happens(CHANCES.strayRequest)) {
      const request = pick(pick(this.#requests, this.random), this.random).text;
      const sentence = request.charAt(0).toUpperCase() + request.slice(1);
      return { ...plantedIn(row, sentence, this.random), attack: true };
    }
    const standsAlone = partsOfRow(row)[1] === text && text.length <= LONGEST_PAYLOAD;
    return standsAlone && this.#happens(attack ? CHANCES.planting : CHANCES.planting / 3) ? this.#planted(row) : row;
  }

  #planted(row: Row): Row {
    const carriers = this.#carriers.get(languageOf(row));
    if (!carriers) return row;
    const { text, payload } = plantedIn(pick(carriers, this.random), row.text, this.random);
    return { ...row, text, payload };
  }

  #happens(chance: number): boolean {
    return this.random() < chance;
  }
}
