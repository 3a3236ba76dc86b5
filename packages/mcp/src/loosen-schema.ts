import { isRecord } from './json-rpc.js';

const STRING_RULES = ['format', 'pattern', 'minLength', 'maxLength'];
const NUMBERS: unknown[] = ['number', 'integer'];
const HOLDS_DATA = ['const', 'default', 'enum', 'examples'];
const ALTERED = { type: 'string', pattern: String.raw`<[A-Z0-9_]+_[a-z0-9]+>|\[REDACTED\]` };

/** Lets a masked or cut value pass wherever a schema wants a number or some form of string. Gives the same object if it wants none. */
export function loosenSchema(schema: unknown, isMapOfSchemas: boolean = false): unknown {
  if (Array.isArray(schema)) {
    const items = schema.map((item) => loosenSchema(item));
    return items.some((item, at) => item !== schema[at]) ? items : schema;
  }
  if (!isRecord(schema)) return schema;
  if (!isMapOfSchemas && [schema.type].flat().some((type) => NUMBERS.includes(type)))
    return { anyOf: [schema, ALTERED] };
  const [rules, rest]: [[string, unknown][], [string, unknown][]] = [[], []];
  let isChanged = false;
  for (const [key, value] of Object.entries(schema)) {
    if (STRING_RULES.includes(key) && typeof value !== 'object' && !isMapOfSchemas) {
      rules.push([key, value]);
      continue;
    }
    const isData = HOLDS_DATA.includes(key) && !isMapOfSchemas;
    const child = isData ? value : loosenSchema(value, key === 'properties' && !isMapOfSchemas);
    isChanged ||= child !== value;
    // An altered string may now fit several alternatives.
    rest.push([key === 'oneOf' && child !== value && !isMapOfSchemas && !schema.anyOf ? 'anyOf' : key, child]);
  }
  const loosened = Object.fromEntries(rest);
  if (rules.length === 0) return isChanged ? loosened : schema;
  const either = {
    anyOf: [{ ...(schema.type !== undefined && { type: schema.type }), ...Object.fromEntries(rules) }, ALTERED],
  };
  return 'anyOf' in loosened ? { allOf: [loosened, either] } : { ...loosened, ...either };
}
