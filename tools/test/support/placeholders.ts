// An exchange's tags depend on a secret. Tests write `<EMAIL_2>` for the second address that the model was shown.
const TAGGED = /<([A-Z][A-Z\d_]*)_[a-z]\d[a-z\d]{6}>/g;
const NUMBERED = /([A-Z][A-Z\d_]*?)(\\{0,2}_)(\d{1,3})(?!\d)/g;

function mapTexts(value, change) {
  if (typeof value === 'string') return change(value);
  return value === undefined ? value : JSON.parse(change(JSON.stringify(value)));
}

/** The placeholders that a model has been shown, by type, in the order of their first appearance. */
export class Shown {
  #byLabel = new Map();

  constructor(...values) {
    this.number(values);
  }

  /** A copy with numbers in place of the tags. */
  number = (value) =>
    mapTexts(value, (text) =>
      text.replace(TAGGED, (placeholder, label) => {
        const known = this.#byLabel.get(label) ?? [];
        if (!known.includes(placeholder)) this.#byLabel.set(label, known).get(label).push(placeholder);
        return `<${label}_${known.indexOf(placeholder) + 1}>`;
      }),
    );

  /** A copy as the model would write it: with the tags that it was shown in place of the numbers. */
  tag = (value) =>
    mapTexts(value, (text) =>
      text.replace(NUMBERED, (written, label, joint, number) => {
        const tag = this.#byLabel.get(label)?.[number - 1]?.slice(-9, -1);
        return tag ? label + joint + tag : written;
      }),
    );
}

export const numbered = (value) => new Shown().number(value);

export const placeholdersIn = (value) => [...new Set(JSON.stringify(value).match(TAGGED))];
