import { isRecord, type JsonSchema } from "@hana-mcp/command";

/** hana-cli's spellings of "not given". */
const NOT_GIVEN: unknown[] = [null, undefined, "**CURRENT_SCHEMA**", "**default**"];

export function fromJsonText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function fromText(text: string, { type, enum: choices }: JsonSchema): unknown {
  if (type === "string")
    return choices?.includes(text) === false
      ? (choices.find((choice) => choice.toLowerCase() === text.toLowerCase()) ?? text)
      : text;
  if (text === "") return undefined;
  if (type === "boolean") return fromJsonText(text.toLowerCase());
  if (type !== "array" || text.trimStart().startsWith("[")) return fromJsonText(text);
  return (text.match(/(?:"[^"]*"|[^,])+/g) ?? []).map((item) => item.trim()).filter(Boolean);
}

/** Clients often send numbers, booleans, lists and objects as text. This reads them as the schema means them. */
export function coerce(given: unknown, schema: JsonSchema | undefined): unknown {
  if (!schema) return given;
  if (typeof given === "number" && schema.type === "string")
    return Number.isInteger(given) && !Number.isSafeInteger(given) ? given : String(given);
  const value = typeof given === "string" ? fromText(given, schema) : given;
  if (Array.isArray(value) && schema.items?.type === "object") return value.map((item) => coerce(item, schema.items));
  if (!isRecord(value) || !schema.properties) return value;
  const { properties } = schema;
  const entries = Object.entries(value).filter(([, item]) => !NOT_GIVEN.includes(item));
  return Object.fromEntries(
    entries
      .map(([key, item]) => [key, coerce(item, Object.hasOwn(properties, key) ? properties[key] : undefined)])
      .filter(([, item]) => item !== undefined),
  );
}
