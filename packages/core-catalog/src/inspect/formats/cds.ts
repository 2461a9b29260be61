import { defineCommand, param, parameterError } from "@hana-mcp/command";
import * as z from "zod";
import { describeView } from "../objects/describe-view.ts";
import { SOURCE_BYTES } from "../objects/source-code.ts";
import { cdsIdentifier, cdsSource, type Entity, entitiesOf, mappingNotes, pathText } from "./cds-model.ts";
import { formatParameters } from "./convert.ts";
import { plainIdentifier, uniqueNames } from "./names.ts";

/** A service for the entity, under names that OData takes. */
export function serviceOf({ table, path, elements }: Entity, { readOnly }: { readOnly: boolean }): string {
  const freeName = uniqueNames();
  const keys = table.primaryKey.length ? table.primaryKey : table.columns.slice(0, 1).map(({ name }) => name);
  const columns = [...elements].map(([column, element]) => {
    const exposed = freeName(plainIdentifier(element));
    return `    ${keys.includes(column) ? "key " : ""}db.${cdsIdentifier(element)}${exposed === element ? "" : ` as ${cdsIdentifier(exposed)}`}`;
  });
  const parameters = (table.parameters ?? []).map(({ name }) => cdsIdentifier(name.replace(/^\$\$|\$\$$/g, "")));
  const list = (each: (name: string) => string): string =>
    parameters.length ? ` (${parameters.map(each).join(", ")})` : "";
  // Inside the service, the exposed entity's name would hide that of its source.
  return [
    "service CatalogService {",
    `  ${readOnly ? "@readonly " : ""}entity ${plainIdentifier(path)}Set${list((name) => `${name} : String(5000)`)} as select from ${pathText(path)}${list((name) => `${name} : :${name}`)} as db {`,
    columns.join(",\n"),
    "  };",
    "}\n",
  ].join("\n");
}

export const cds = defineCommand({
  name: "cds",
  aliases: ["cdsPreview"],
  category: "developer-tools",
  summary: "Give a CAP model that serves one table or view as a read-only OData service.",
  notes: ["It starts no server. Save the model in a CAP project's srv folder and run `cds watch --profile hybrid`."],
  tags: ["cap", "cds", "odata"],
  intents: [
    "expose a table as an OData service",
    "CAP service for an existing table",
    "preview a table with CAP",
    "make a Fiori preview of a view",
    "quick REST API on top of a table",
    "CDS model with a service definition",
    "serve a calculation view through CAP",
    "what do I put in srv to read this table",
    "wrap a legacy table in a CAP service",
    "service projection for a HANA view",
    "cds watch on a table that already exists",
    "Tabelle als OData-Service bereitstellen",
    "CAP-Modell für eine Tabelle",
    "expose STOCK as an OData service",
    "give me the CDS entity for this table",
    "quick Fiori preview on top of a view",
    "wrap an existing table in a CAP service",
    "I need EDMX for a database view",
  ],
  useCases: ["Put an OData service in front of an existing table.", "Try a calculation view in a Fiori preview."],
  related: ["inspectTable", "massConvert", "codeTemplate"],
  effect: "read",
  resultBytes: SOURCE_BYTES,
  input() {
    const { useHanaTypes, useQuoted } = formatParameters();
    return z.object({
      table: param.name("Table or view"),
      schema: param.schema(),
      view: param.flag("Insist that it is a view"),
      useHanaTypes,
      useQuoted,
    });
  },
  parameterAliases: { hana: "useHanaTypes", quoted: "useQuoted" },
  refused: { port: "No server is started. Save the model in a CAP project and run cds watch there." },
  examples: [
    {
      title: "A service for a table",
      args: { schema: "SALES", table: "PRODUCTS" },
      expect: "The entity and a read-only CatalogService that exposes it.",
    },
  ],
  async run(args, { db }) {
    const table = await describeView(db, args.schema, args.table);
    if (args.view && table.kind !== "VIEW")
      throw parameterError(`${table.name} is a table, not a view.`, {
        next: [{ why: "Serve the table.", args: { view: false } }],
      });
    const options = { ...args, useExists: true };
    const entities = entitiesOf([table], options);
    const keyless = table.primaryKey.length
      ? []
      : [`OData needs a key and there is none, so ${table.columns[0]?.name} is marked. Check that it is unique.`];
    return {
      schema: table.schema,
      table: table.name,
      model: `${cdsSource(entities, options)}\n${serviceOf(entities[0]!, { readOnly: true })}`,
      notes: [
        ...keyless,
        ...(mappingNotes(entities, options) ?? []),
        "If the table is outside the project's HDI container, the container needs a synonym and a grant for it.",
      ],
    };
  },
  nextSteps: ({ schema, table }) => [
    { why: "See its OData metadata.", command: "inspectTable", args: { schema, table, output: "edmx" } },
  ],
});
