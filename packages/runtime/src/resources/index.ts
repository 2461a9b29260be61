import { unescape } from "node:querystring";
import { databaseResources } from "./database.ts";
import type { Reader, Resource, ResourceContent, ResourceDefinition, ResourceTemplate } from "./define.ts";
import { docsResources } from "./docs.ts";

/** The first whose address matches answers. */
const DEFINITIONS: readonly ResourceDefinition[] = [...databaseResources, ...docsResources];

const VARIABLE = /\{(\+?)(\w+)\}/g;
const isFamily = ({ uriTemplate }: ResourceTemplate): boolean => uriTemplate.includes("{");

function addressOf(template: string, values: Record<string, string>): string {
  return template.replace(VARIABLE, (_, spans: string, name: string) =>
    spans ? values[name]!.split("/").map(encodeURIComponent).join("/") : encodeURIComponent(values[name]!),
  );
}

function valuesIn(uri: string, template: string): Record<string, string> | undefined {
  const pattern = template.replace(
    VARIABLE,
    (_, spans: string, name: string) => `(?<${name}>${spans ? "." : "[^/]"}+)`,
  );
  const match = new RegExp(`^${pattern}$`).exec(uri);
  if (!match) return undefined;
  return Object.fromEntries(Object.entries(match.groups ?? {}).map(([name, value]) => [name, unescape(value)]));
}

export function resourceTemplates(): ResourceTemplate[] {
  return DEFINITIONS.filter(isFamily).map(({ list: _list, read: _read, ...template }) => template);
}

export async function listResources(reader: Reader): Promise<Resource[]> {
  const lists = DEFINITIONS.map(async (definition): Promise<Resource[]> => {
    const { uriTemplate, name, description, mimeType } = definition;
    if (!isFamily(definition)) return [{ uri: uriTemplate, name, description, mimeType }];
    // A family that cannot be listed, as with no database, must not hide the others. Reading a member says why.
    const members = (await definition.list?.(reader).catch(() => undefined)) ?? [];
    return members.map(({ values, ...member }) => ({ uri: addressOf(uriTemplate, values), ...member, mimeType }));
  });
  return (await Promise.all(lists)).flat();
}

export async function readResource(uri: string, reader: Reader): Promise<ResourceContent | undefined> {
  for (const { uriTemplate, mimeType, read } of DEFINITIONS) {
    const values = valuesIn(uri, uriTemplate);
    if (!values) continue;
    const content = await read(values, reader);
    return { uri, mimeType, text: typeof content === "string" ? content : JSON.stringify(content) };
  }
  return undefined;
}
