import { ConfigError } from '@phpclaw/core';
import { checkModel, type CurrentModel, type PromptAttackModel } from './format.js';
import { migrate } from './migrate.js';
import shipped from './weights.json';

function readModel(path: string): PromptAttackModel {
  // Not imported, so that the package still loads where there are no files.
  const files = globalThis.process?.getBuiltinModule?.('node:fs');
  if (!files) throw new ConfigError(`This runtime cannot read the model ${path}. Pass its parsed JSON instead.`);
  try {
    return JSON.parse(new TextDecoder().decode(files.readFileSync(path))) as PromptAttackModel;
  } catch (error) {
    const { code } = error as { code?: string };
    throw new ConfigError(
      code
        ? `Cannot read the model ${path} (${code}). A relative path starts at the working directory.`
        : `The model ${path} is not JSON. Pass the file that "phpclaw train" wrote.`,
    );
  }
}

/** A model in the current format, from its parsed JSON or its path; or the shipped one. */
export function loadModel(given: PromptAttackModel | string | undefined): CurrentModel {
  if (given === undefined) return shipped;
  const model = typeof given === 'string' ? readModel(given) : given;
  checkModel(model);
  return migrate(model, shipped);
}
