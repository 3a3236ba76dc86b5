import { isRecord, type Message } from './json-rpc.js';

const STRING_RULES = ['format', 'pattern', 'minLength', 'maxLength'];
const NUMBERS: unknown[] = ['number', 'integer'];
/** Data, and conditions that would grow stricter if they were loosened. */
const LEFT_ALONE = ['const', 'default', 'enum', 'examples', 'not', 'if'];
const MAPS_OF_SCHEMAS = ['properties', 'patternProperties', 'dependentSchemas', '$defs', 'definitions'];
const ALTERED = { type: 'string', pattern: String.raw`<[A-Z0-9_]+_[a-z0-9]+>|\[REDACTED\]` };
/** Any other name of a property, such as an address, may be masked. */
const IDENTIFIER = /^[$@]?[A-Za-z_][\w-]*$/;

const isMaskable = (value: unknown): boolean => value !== null && typeof value !== 'boolean';
const mayBeMasked = (name: unknown): boolean => !IDENTIFIER.test(String(name));

function mapEntries(record: Message, map: (value: unknown, key: string) => unknown): Message {
  const entries = Object.entries(record).map(([key, value]) => [key, map(value, key)] as const);
  return entries.some(([key, value]) => value !== record[key]) ? Object.fromEntries(entries) : record;
}

function loosenChildren(schema: Message): Message {
  const loosened = mapEntries(schema, (child, key) => {
    if (LEFT_ALONE.includes(key)) return child;
    // Two different strings may be cut to the same.
    if (key === 'uniqueItems') return false;
    return MAPS_OF_SCHEMAS.includes(key) && isRecord(child) ? mapEntries(child, loosenSchema) : loosenSchema(child);
  });
  if (loosened.oneOf === schema.oneOf || schema.anyOf) return loosened;
  // An altered string may fit several alternatives.
  const { oneOf, ...rest } = loosened;
  return { ...rest, anyOf: oneOf };
}

function loosenNames(schema: Message): Message {
  const { properties, required, patternProperties } = schema;
  const mustHave: unknown[] = Array.isArray(required) ? required : [];
  if (![...mustHave, ...Object.keys(properties ?? {})].some(mayBeMasked)) return schema;
  return {
    ...schema,
    required: mustHave.filter((name) => !mayBeMasked(name)),
    patternProperties: { ...(patternProperties as Message | undefined), [ALTERED.pattern]: {} },
  };
}

function loosenStringRules(schema: Message): Message {
  const entries = Object.entries(schema);
  const rules = entries.filter(([key, value]) => STRING_RULES.includes(key) && typeof value !== 'object');
  if (rules.length === 0) return schema;
  const rest = Object.fromEntries(entries.filter((entry) => !rules.includes(entry)));
  const either = {
    anyOf: [{ ...(schema.type !== undefined && { type: schema.type }), ...Object.fromEntries(rules) }, ALTERED],
  };
  return 'anyOf' in rest ? { allOf: [rest, either] } : { ...rest, ...either };
}

/** Lets a masked or cut value pass wherever a schema would refuse it. Gives the same object if that is nowhere. */
export function loosenSchema(schema: unknown): unknown {
  if (Array.isArray(schema)) {
    const items = schema.map(loosenSchema);
    return items.some((item, at) => item !== schema[at]) ? items : schema;
  }
  if (!isRecord(schema)) return schema;
  const fixed = [...(Array.isArray(schema.enum) ? (schema.enum as unknown[]) : []), schema.const ?? null].filter(
    isMaskable,
  );
  // Any part of a fixed structure may be altered.
  if (fixed.some((value) => typeof value === 'object'))
    return {
      ...(schema.type === 'object' && { type: 'object' }),
      anyOf: [schema, ALTERED, { type: 'object' }, { type: 'array' }],
    };
  const isNumber = [schema.type].flat().some((type) => NUMBERS.includes(type));
  if (isNumber || fixed.length > 0) return { anyOf: [schema, ALTERED] };
  return loosenStringRules(loosenNames(loosenChildren(schema)));
}
