import type { Validator } from '@cfworker/json-schema';
import { isRecord } from '../support/check-options.js';
import { ConfigError } from '../support/config-error.js';

type Issue = { readonly message: string; readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] };
type Validation<Input> = { readonly value: Input; readonly issues?: undefined } | { readonly issues: readonly Issue[] };

/** A schema from Zod 4.2+, ArkType or another library that implements Standard Schema with JSON Schema output. */
type StandardSchema<Input> = {
  readonly '~standard': {
    validate(value: unknown): Validation<Input> | Promise<Validation<Input>>;
    readonly jsonSchema?: { input(options: { target: 'draft-07' }): object };
  };
};

export type ToolContext = { callerId: string | undefined; runId: string; signal: AbortSignal | undefined };

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- one list holds tools with different inputs
export type Tool<Input = any> = {
  name: string;
  description?: string;
  /** A JSON Schema or a Standard Schema. Arguments that fail it never reach `execute`. */
  inputSchema: StandardSchema<Input> | object;
  /** Runs only once `approve` has said yes. A function decides for each call. */
  needsApproval?: boolean | ((input: Input, context: ToolContext) => boolean | Promise<boolean>);
  /** Returns text or anything that JSON can hold. */
  execute(input: Input, context: ToolContext): unknown;
};

export type PreparedTool = {
  tool: Tool;
  jsonSchema: object;
  /** Gives the input for `execute`, or throws an error that tells the model what to mend. */
  parse(input: unknown): Promise<unknown>;
};

const MOST_ISSUES = 5;

const invalid = (problems: string[]): Error =>
  new Error(`Invalid arguments: ${problems.slice(0, MOST_ISSUES).join('; ')}`);

function describe({ path = [], message }: Issue): string {
  const keys = path.map((step) => String(typeof step === 'object' ? step.key : step));
  return keys.length ? `${keys.join('.')}: ${message}` : message;
}

function fromStandardSchema(tool: Tool, schema: StandardSchema<unknown>['~standard']): PreparedTool {
  if (!schema.jsonSchema) {
    throw new ConfigError(
      `The schema of the tool "${tool.name}" cannot describe itself to a model. Use Zod 4.2 or later, or pass a JSON Schema.`,
    );
  }
  async function parse(input: unknown): Promise<unknown> {
    const result = await schema.validate(input);
    if (result.issues) throw invalid(result.issues.map(describe));
    return result.value;
  }
  return { tool, jsonSchema: schema.jsonSchema.input({ target: 'draft-07' }), parse };
}

function fromJsonSchema(tool: Tool): PreparedTool {
  let validator: Validator | undefined;
  async function parse(input: unknown): Promise<unknown> {
    // The validator is bundled apart, so that only those who use it load it.
    validator ??= new (await import('./json-schema.js')).Validator(structuredClone(tool.inputSchema), '2020-12', false);
    const { valid, errors } = validator.validate(input);
    if (!valid) throw invalid(errors.map(({ instanceLocation, error }) => `${instanceLocation}: ${error}`));
    return input;
  }
  return { tool, jsonSchema: tool.inputSchema, parse };
}

export function prepareTool(tool: Tool): PreparedTool {
  if (typeof tool?.name !== 'string' || tool.name === '') throw new ConfigError('Every tool needs a name.');
  if (typeof tool.execute !== 'function') throw new ConfigError(`The tool "${tool.name}" needs an execute() function.`);
  const standard = (tool.inputSchema as Partial<StandardSchema<unknown>> | undefined)?.['~standard'];
  if (standard) return fromStandardSchema(tool, standard);
  // A schema with methods, or the AI SDK's wrapper, would pass as a JSON Schema that accepts anything.
  if (!isRecord(tool.inputSchema) || 'jsonSchema' in tool.inputSchema || 'parse' in tool.inputSchema) {
    throw new ConfigError(
      `The inputSchema of the tool "${tool.name}" must be a plain JSON Schema or a Standard Schema.`,
    );
  }
  return fromJsonSchema(tool);
}
