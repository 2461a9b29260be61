import { defaultExpression } from "../../shared/ddl.ts";
import type { ColumnInfo } from "../../shared/describe-tables.ts";
import type { ViewInfo } from "../objects/describe-view.ts";
import { keyOf } from "../objects/find-object.ts";
import { cdsType } from "./cds-types.ts";
import { commentText, plainIdentifier, uniqueNames } from "./names.ts";

export interface ModelOptions {
  useHanaTypes?: boolean;
  useExists?: boolean;
  useQuoted?: boolean;
  noColons?: boolean;
  keepPath?: boolean;
  namespace?: string;
  /** Only names that OData takes. */
  plainNames?: boolean;
}

const KEYWORDS = new Set(
  "ALL ANY AS BY CASE CAST DISTINCT EXISTS EXTRACT FALSE FROM IN KEY MASKED NEW NOT NULL OF ON SELECT SOME TRIM TRUE VIRTUAL WHEN WHERE WITH".split(
    " ",
  ),
);

export function cdsIdentifier(name: string, quoted = false): string {
  const plain = /^[A-Za-z_]\w*$/.test(name) && !KEYWORDS.has(name.toUpperCase());
  return plain && !quoted ? name : `![${name.replaceAll("]", "]]")}]`;
}

/** Even a delimited identifier cannot hold a dot or a line break, or start with a dollar sign. */
const writable = (name: string): string => name.replace(/^\$|[.\p{Cc}\u2028\u2029]/gu, "_");

function entityPath(name: string, { noColons, keepPath, plainNames }: ModelOptions): string {
  if (plainNames) return plainIdentifier(name);
  // The namespace cds is the compiler's own.
  const steps = (noColons ? name.replaceAll("::", ".") : name).replace(/^cds(?=\.|$)/, "cds_").split(".");
  return keepPath && steps.every(Boolean) ? steps.map(writable).join(".") : writable(steps.join("_"));
}

function defaultClause(column: ColumnInfo): string {
  const text = column.generated ? undefined : defaultExpression(column)?.text;
  if (text === undefined) return "";
  if (/^CURRENT_(UTC)?TIMESTAMP$/.test(text)) return " default $now";
  // The other functions, and text of several lines, have no form in CDS.
  return /^(X?'[^\p{Cc}\u2028\u2029]*'|-?\d+(\.\d+)?|TRUE|FALSE)$/u.test(text)
    ? ` default ${text.replace(/^(TRUE|FALSE|X)/, (word) => word.toLowerCase())}`
    : "";
}

const doc = (text: string | undefined, indent = ""): string[] => (text ? [`${indent}/** ${commentText(text)} */`] : []);

export interface Entity {
  table: ViewInfo;
  /** Its name in the model, without the namespace. */
  path: string;
  elements: Map<string, string>;
}

export function entitiesOf(tables: readonly ViewInfo[], options: ModelOptions): Entity[] {
  const entityName = uniqueNames();
  return tables.map((table) => {
    const elementName = uniqueNames();
    const elements = table.columns.map(
      ({ name }) => [name, elementName(options.plainNames ? plainIdentifier(name) : writable(name))] as const,
    );
    return { table, path: entityName(entityPath(table.name, options)), elements: new Map(elements) };
  });
}

export const pathText = (path: string, quoted = false): string =>
  path
    .split(".")
    .map((step) => cdsIdentifier(step, quoted))
    .join(".");

/** Foreign keys to other entities of the model become associations, which add no column. */
function associations({ table, elements }: Entity, byTable: Map<string, Entity>, quoted = false): string[] {
  const freeName = uniqueNames([...elements.values()]);
  return table.foreignKeys.flatMap(({ columns, parent }) => {
    const target = byTable.get(keyOf(parent));
    if (!target) return [];
    const name = freeName(`to_${plainIdentifier(parent.name)}`);
    const pairs = columns.map(
      (column, at) =>
        `${name}.${cdsIdentifier(target.elements.get(parent.columns[at]!)!, quoted)} = ${cdsIdentifier(elements.get(column)!, quoted)}`,
    );
    return `  ${name} : Association to ${pathText(target.path, quoted)} on ${pairs.join(" and ")};`;
  });
}

function entitySource(
  entity: Entity,
  byTable: Map<string, Entity>,
  topNames: Set<string>,
  { useHanaTypes = false, useExists, useQuoted }: ModelOptions,
): string {
  const { table, path, elements } = entity;
  // An entity named like a built-in type would hide it.
  const typeOf = (type: ColumnInfo["type"]): string => {
    const text = cdsType(type, useHanaTypes);
    return topNames.has(text.replace(/[.(].*/, "")) ? `cds.${text}` : text;
  };
  const parameters = (table.parameters ?? []).map(
    ({ name, type = { name: "NVARCHAR", length: 5000 } }) =>
      `${cdsIdentifier(writable(name.replace(/^\$\$|\$\$$/g, "")), useQuoted)} : ${typeOf(type)}`,
  );
  const lines = table.columns.flatMap((column) => {
    const isKey = table.primaryKey.includes(column.name);
    const name = `${column.generated ? "@Core.Computed " : ""}${isKey ? "key " : ""}${cdsIdentifier(elements.get(column.name)!, useQuoted)}`;
    return [
      ...doc(column.comment, "  "),
      `  ${name} : ${typeOf(column.type)}${column.nullable || isKey ? "" : " not null"}${defaultClause(column)};`,
    ];
  });
  return [
    ...doc(table.comment),
    ...(useExists ? ["@cds.persistence.exists", ...(table.type === "CALC" ? ["@cds.persistence.calcview"] : [])] : []),
    `entity ${pathText(path, useQuoted)}${parameters.length ? ` (${parameters.join(", ")})` : ""} {`,
    ...lines,
    ...associations(entity, byTable, useQuoted),
    "}\n",
  ].join("\n");
}

/** Entities in CAP's definition language. */
export function cdsSource(entities: readonly Entity[], options: ModelOptions): string {
  const byTable = new Map(entities.map((entity) => [keyOf(entity.table), entity]));
  const topNames = new Set(entities.map(({ path }) => path.split(".")[0]!));
  const header = options.namespace ? [`namespace ${pathText(options.namespace)};\n`] : [];
  return [...header, ...entities.map((entity) => entitySource(entity, byTable, topNames, options))].join("\n");
}

/** The name under which CAP looks for an entity in the database. */
export const persistedName = ({ path }: Entity, { namespace }: ModelOptions): string =>
  [namespace, path].filter(Boolean).join(".").replaceAll(".", "_").toUpperCase();

/** What would keep CAP from finding these existing tables. */
export function mappingNotes(entities: readonly Entity[], options: ModelOptions): string[] | undefined {
  if (!options.useExists) return undefined;
  const renamed = entities.filter((entity) => persistedName(entity, options) !== entity.table.name);
  const cased = entities.filter(({ elements }) =>
    [...elements].some(([column, element]) => element.toUpperCase() !== column),
  );
  const some = (list: Entity[]): string =>
    list
      .slice(0, 5)
      .map(({ table }) => table.name)
      .join(", ") + (list.length > 5 ? ` and ${list.length - 5} more` : "");
  const notes = [
    renamed[0] &&
      `CAP looks for upper-case names such as ${persistedName(renamed[0], options)}, so these need a synonym: ${some(renamed)}.`,
    cased[0] && `CAP looks for upper-case columns, so these need a view that renames theirs: ${some(cased)}.`,
  ].filter((note) => note !== undefined);
  return notes.length ? notes : undefined;
}
