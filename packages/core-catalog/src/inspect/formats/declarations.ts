import { quoteName } from "@hana-mcp/command";
import { defaultExpression } from "../../shared/ddl.ts";
import type { ColumnInfo, TableInfo } from "../../shared/describe-tables.ts";
import { cdsType, portableType } from "./cds-types.ts";
import { commentText, plainIdentifier, uniqueNames } from "./names.ts";

/** Types that fit a JavaScript number. Longer ones travel as text, so that no digit is lost. */
const INTEGERS = ["UInt8", "Int16", "Integer"];

export function javaScriptType({ type }: ColumnInfo): string {
  const portable = portableType(type);
  if (INTEGERS.includes(portable) || portable === "Double") return "number";
  return portable === "Boolean" ? "boolean" : /Binary|Vector/.test(portable) ? "Buffer" : "string";
}

export function jsDoc({ name, comment, columns }: TableInfo): string {
  const property = uniqueNames();
  const lines = [
    ...(comment ? [commentText(comment)] : []),
    `@typedef {object} ${plainIdentifier(name)}`,
    ...columns.map(
      (column) =>
        `@property {${javaScriptType(column)}${column.nullable ? " | null" : ""}} ${property(plainIdentifier(column.name))} ${commentText(column.comment ?? "")}`,
    ),
  ];
  return `/**\n${lines.map((line) => ` * ${line}`.trimEnd()).join("\n")}\n */\n`;
}

export function graphQl({ name, comment, columns }: TableInfo): string {
  const field = uniqueNames();
  const described = (text: string | undefined, indent: string): string =>
    text ? `${indent}${JSON.stringify(text)}\n` : "";
  const fields = columns.map((column) => {
    const portable = portableType(column.type);
    const type = INTEGERS.includes(portable) ? "Int" : ({ Double: "Float", Boolean: "Boolean" }[portable] ?? "String");
    return `${described(column.comment, "  ")}  ${field(plainIdentifier(column.name))}: ${type}${column.nullable ? "" : "!"}\n`;
  });
  const type = uniqueNames(["Query", "Int", "Float", "Boolean", "String", "ID"])(plainIdentifier(name));
  return `${described(comment, "")}type ${type} {\n${fields.join("")}}\n\ntype Query {\n  ${type}(top: Int, skip: Int): [${type}!]!\n}\n`;
}

const HDBCDS_TYPES: Record<string, string> = {
  UInt8: "hana.TINYINT",
  Int16: "hana.SMALLINT",
  Int64: "Integer64",
  Decimal: "DecimalFloat",
  Double: "BinaryFloat",
  Date: "LocalDate",
  Time: "LocalTime",
  DateTime: "UTCDateTime",
  Timestamp: "UTCTimestamp",
};

/** HANA's own CDS, which only HANA 2 deploys. SAP's compiler no longer writes it. */
export function hdbCds({ name, columns, primaryKey }: TableInfo, useHanaTypes = false): string {
  const [, namespace, entity = name] = /^(?:([\w.]+)::)?([^]+)$/.exec(name) ?? [];
  const elements = columns.map((column) => {
    const type = cdsType(column.type, useHanaTypes);
    const isKey = primaryKey.includes(column.name);
    const byDefault = defaultExpression(column);
    return `  ${isKey ? "key " : ""}${quoteName(column.name)} : ${HDBCDS_TYPES[type] ?? type}${column.nullable || isKey ? "" : " not null"}${byDefault ? ` default ${byDefault.text}` : ""};\n`;
  });
  return `${namespace ? `namespace ${namespace};\n\n` : ""}entity ${quoteName(entity)} {\n${elements.join("")}};\n`;
}
