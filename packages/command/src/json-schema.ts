import * as z from "zod";

/** The subset of JSON Schema that every MCP client accepts: no references, unions or lists of types. */
export interface JsonSchema {
  type?: string;
  description?: string;
  default?: unknown;
  enum?: string[];
  items?: JsonSchema;
  properties?: Record<string, JsonSchema>;
  required?: string[];
}

export interface ObjectSchema extends JsonSchema {
  type: "object";
  properties: Record<string, JsonSchema>;
}

function narrow(full: z.core.JSONSchema.JSONSchema): JsonSchema {
  const variants = full.anyOf ?? full.oneOf;
  // A union is published as its first member; the others are still accepted.
  const source = variants ? { ...(variants[0] as object), ...full } : full;
  const type = Array.isArray(source.type) ? source.type[0] : source.type;
  const schema: JsonSchema = { type: type ?? "string" };
  if (source.description) schema.description = source.description;
  if (source.default !== undefined) schema.default = source.default;
  if (source.enum?.every((choice) => typeof choice === "string")) schema.enum = source.enum;
  if (type === "array") schema.items = narrow((source.items ?? {}) as z.core.JSONSchema.JSONSchema);
  if (source.properties) {
    const properties = Object.entries(source.properties) as [string, z.core.JSONSchema.JSONSchema][];
    schema.properties = Object.fromEntries(properties.map(([name, property]) => [name, narrow(property)]));
  }
  if (source.required?.length) schema.required = source.required;
  return schema;
}

const published = new WeakMap<z.ZodObject, ObjectSchema>();

export function jsonSchemaOf(input: z.ZodObject): ObjectSchema {
  let schema = published.get(input);
  if (!schema) {
    const full = z.toJSONSchema(input, { io: "input", unrepresentable: "any" });
    schema = { properties: {}, ...narrow(full), type: "object" };
    published.set(input, schema);
  }
  return schema;
}
