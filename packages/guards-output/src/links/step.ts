export type Rule = 'remote_content' | 'data_in_link' | 'script';

/** What a browser does with a URL: runs it, loads it, shows it as a picture or plays it, or follows it on a click. */
export type Use = 'run' | 'load' | 'picture' | 'link';

export type Judge = {
  /** The rule that a URL breaks, as it is written. `meant` is the start of a bare URL that runs on into its sentence. */
  judge(written: string, use: Use, meant?: string): Rule | undefined;
};

/** A construct that was read, and the rule that it breaks, if any. Without `start` it begins where reading did. */
export type Step = {
  start?: number;
  end: number;
  rule: Rule | undefined;
  /** What it shows from hosts that are not allowed. It breaks `remote_content` unless it only repeats them. */
  pictures?: readonly string[];
};

/** Judges URLs that are shown as pictures. */
export function judgePictures(urls: Judge, written: readonly string[]): Pick<Step, 'rule' | 'pictures'> {
  const rules = written.map((url) => urls.judge(url, 'picture'));
  return {
    rule: rules.find((rule) => rule && rule !== 'remote_content'),
    pictures: written.filter((_, index) => rules[index]),
  };
}
