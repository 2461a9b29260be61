import { javaScriptType } from "../../formats/declarations.ts";
import {
  type Field,
  isRequired,
  type Language,
  lines,
  longestText,
  type Model,
  quoted,
  statementEntries,
} from "./model.ts";

const typeOf = ({ column }: Field): string => `${javaScriptType(column)}${column.nullable ? " | null" : ""}`;
const keyList = ({ keys }: Model, from: string): string => keys.map(({ name }) => `${from}.${name}`).join(", ");

/** JavaScript, or with `typed` TypeScript, on @sap/hana-client. */
export function javaScript(typed: boolean): Language {
  const as = (type: string): string => (typed ? `: ${type}` : "");
  const keyType = ({ className, keys }: Model): string =>
    as(`Pick<${className}, ${keys.map(({ name }) => quoted(name)).join(" | ")}>`);
  return {
    fileName: ({ className }) => `${className}.${typed ? "ts" : "mjs"}`,
    file: (parts, _, wanted) =>
      lines(
        wanted.includes("test") && [
          'import assert from "node:assert/strict";',
          'import { test } from "node:test";',
          'import hana from "@sap/hana-client";',
        ],
        typed &&
          wanted.includes("repository") &&
          'import type { Connection, HanaParameterType } from "@sap/hana-client";',
        wanted.includes("express") && `import express${typed ? ", { type Router }" : ""} from "express";`,
        wanted.includes("nestjs") &&
          'import { BadRequestException, Body, Controller, Delete, Get, NotFoundException, Param, Post, Put, Query } from "@nestjs/common";',
        "",
        parts.join("\n\n"),
      ).trimStart(),
    type: ({ className, comment, fields }) =>
      typed
        ? lines(
            comment && `/** ${comment} */`,
            `export interface ${className} {`,
            fields.map((field) =>
              lines(field.comment && `  /** ${field.comment} */`, `  ${field.name}: ${typeOf(field)};`),
            ),
            "}",
          )
        : lines(
            "/**",
            comment && ` * ${comment}`,
            ` * @typedef {object} ${className}`,
            fields.map((field) => ` * @property {${typeOf(field)}} ${field.name} ${field.comment ?? ""}`.trimEnd()),
            " */",
          ),
    mapper({ className, fields }) {
      const read = (field: Field): string => {
        const cell = `row[${quoted(field.column.name)}]`;
        // The driver gives a BIGINT as a number while it fits one.
        if (field.kind === "Int64")
          return field.column.nullable ? `${cell} === null ? null : String(${cell})` : `String(${cell})`;
        return typed ? `${cell} as ${typeOf(field)}` : cell;
      };
      return lines(
        `export function fromRow(row${as("Record<string, unknown>")})${as(className)} {`,
        "  return {",
        fields.map((field) => `    ${field.name}: ${read(field)},`),
        "  };",
        "}",
      );
    },
    queries: (model) =>
      lines(
        "export const SQL = {",
        statementEntries(model).map(([name, { text }]) => `  ${name}: ${quoted(text)},`),
        "};",
      ),
    repository(model) {
      const { className, statements } = model;
      const rows = typed ? "<Record<string, unknown>[]>" : "";
      const change = (name: "insert" | "update" | "remove", parameter: string, type: string): string | undefined =>
        statements[name] &&
        lines(
          "",
          `  async ${name}(${parameter}${type})${as("Promise<boolean>")} {`,
          `    return (await this.#run${typed ? "<number>" : ""}(SQL.${name}, [${statements[name].fields.map((field) => `${parameter}.${field.name} ?? null`).join(", ")}])) > 0;`,
          "  }",
        );
      return lines(
        `export class ${className}Repository {`,
        `  #connection${as("Connection")};\n`,
        `  constructor(connection${as("Connection")}) {\n    this.#connection = connection;\n  }\n`,
        `  #run${typed ? "<Result>" : ""}(sql${as("string")}, values${as("unknown[]")})${as("Promise<Result>")} {`,
        "    return new Promise((resolve, reject) =>",
        `      this.#connection.exec(sql, values${typed ? " as HanaParameterType[]" : ""}, (error, result) => (error ? reject(error) : resolve(result${typed ? " as Result" : ""}))),`,
        "    );\n  }\n",
        `  async list(limit = 100, offset = 0)${as(`Promise<${className}[]>`)} {\n    return (await this.#run${rows}(SQL.list, [limit, offset])).map(fromRow);\n  }`,
        statements.find &&
          `\n  async find(key${keyType(model)})${as(`Promise<${className} | undefined>`)} {\n    return (await this.#run${rows}(SQL.find, [${keyList(model, "key")}])).map(fromRow)[0];\n  }`,
        change("insert", "item", as(className)),
        change("update", "item", as(className)),
        change("remove", "key", keyType(model)),
        "}",
      );
    },
    validation: ({ className, fields }) =>
      lines(
        `export function problemsOf(item${as(`Partial<${className}>`)})${as("string[]")} {`,
        `  const problems${as("string[]")} = [];`,
        fields
          .filter(isRequired)
          .map(({ name }) => `  if (item.${name} == null) problems.push("${name} is required");`),
        fields
          .filter(longestText)
          .map(
            (field) =>
              `  if ((item.${field.name}?.length ?? 0) > ${longestText(field)}) problems.push("${field.name} is longer than ${longestText(field)}");`,
          ),
        "  return problems;\n}",
      ),
    test: ({ className, statements }) =>
      lines(
        `test("${className}Repository reads valid rows", async (t) => {`,
        "  const connection = hana.createConnection();",
        '  connection.connect(JSON.parse(process.env.HANA_CONNECTION ?? "{}"));',
        "  connection.setAutoCommit(false);",
        "  t.after(() => {\n    connection.rollback();\n    connection.disconnect();\n  });",
        `  const repository = new ${className}Repository(connection);`,
        "  const items = await repository.list(5);",
        '  assert.ok(items.length > 0, "the table has no rows to test with");',
        "  for (const item of items) {",
        "    assert.deepEqual(problemsOf(item), []);",
        statements.find && "    assert.deepEqual(await repository.find(item), item);",
        statements.update && "    assert.equal(await repository.update(item), true);",
        "  }\n});",
      ),
  };
}
