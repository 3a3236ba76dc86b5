import { isUtf8 } from 'node:buffer';
import { checkOptions, exactJson } from '@phpclaw/core';
import { GatewayError } from '../http/errors.js';

/** The kinds of `checkOptions`, and each as JSON Schema. */
const SCHEMAS = {
  'a string': { type: 'string' },
  'true or false': { type: 'boolean' },
  'a list': { type: 'array', items: { type: 'object' } },
  'any value': {},
} as const;

type Field = { kind: keyof typeof SCHEMAS | readonly string[]; about: string };

/** What a step's body holds. The check of a request and the OpenAPI description are both made from it. */
export type Shape = { fields: Record<string, Field>; required?: readonly string[]; oneOf?: readonly string[] };

const badRequest = (message: string): GatewayError => new GatewayError('bad_request', message);

function parse(body: Buffer): Record<string, unknown> {
  if (!isUtf8(body)) throw badRequest('The body is not UTF-8. Send JSON in UTF-8.');
  try {
    const parsed = exactJson.parse(new TextDecoder().decode(body));
    if (Object.getPrototypeOf(parsed) === Object.prototype) return parsed as Record<string, unknown>;
  } catch {
    // The parser's own message would quote the text.
  }
  throw badRequest('The body is not a JSON object. /openapi.json describes what each step takes.');
}

export function readFields(step: string, body: Buffer, { fields, required = [], oneOf }: Shape): object {
  // Many languages write null for what is absent.
  const isAbsent = (name: string, value: unknown): boolean => value === null && !required.includes(name);
  const given = Object.fromEntries(Object.entries(parse(body)).filter((entry) => !isAbsent(...entry)));
  try {
    checkOptions(step, given, Object.fromEntries(Object.entries(fields).map(([name, { kind }]) => [name, kind])));
  } catch (error) {
    throw badRequest((error as Error).message);
  }
  const missing = required.find((name) => !(name in given));
  if (missing) throw badRequest(`${step} needs "${missing}".`);
  if (oneOf && oneOf.filter((name) => name in given).length !== 1)
    throw badRequest(`${step} needs either "${oneOf.join('" or "')}".`);
  return given;
}

export function schemaOf({ fields, required, oneOf }: Shape): object {
  const properties = Object.entries(fields).map(([name, { kind, about }]) => {
    const schema = typeof kind === 'string' ? SCHEMAS[kind] : { type: 'string', enum: kind };
    return [name, { ...schema, description: about }] as const;
  });
  return {
    type: 'object',
    properties: Object.fromEntries(properties),
    additionalProperties: false,
    ...(required && { required }),
    ...(oneOf && { oneOf: oneOf.map((name) => ({ required: [name] })) }),
  };
}
