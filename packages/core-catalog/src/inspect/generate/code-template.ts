import { defineCommand, param, parameterError } from "@hana-mcp/command";
import * as z from "zod";
import { addForeignKeys, createIndexes, createTable, hdbMigrationTable, script } from "../../shared/ddl.ts";
import { describeTable, type TableInfo } from "../../shared/describe-tables.ts";
import { reportParameters, savesReport, withReport } from "../../shared/report.ts";
import { serviceOf } from "../formats/cds.ts";
import { cdsSource, entitiesOf } from "../formats/cds-model.ts";
import { plainIdentifier } from "../formats/names.ts";
import { SOURCE_BYTES } from "../objects/source-code.ts";
import { JAVA, springController } from "./templates/java.ts";
import { javaScript } from "./templates/javascript.ts";
import { type Model, modelOf, type Part, statementEntries } from "./templates/model.ts";
import { expressRouter, nestController } from "./templates/node-routes.ts";
import { PYTHON } from "./templates/python.ts";

const input = () =>
  z.object({
    pattern: z
      .enum(["crud", "service", "repository", "mapper", "dto", "entity", "query", "test", "migration"])
      .default("crud")
      .describe(
        "dto or entity: the row's type; mapper: rows to objects; query: the statements; repository: all three in a class; crud or service: also validation, and routes for a framework; test: a test of it; migration: the DDL",
      ),
    object: param.name("Table or view"),
    schema: param.schema(),
    language: z
      .enum(["javascript", "typescript", "java", "cds", "sql", "python"])
      .optional()
      .describe("Default: the framework's, else typescript"),
    framework: z
      .enum(["express", "spring", "nestjs", "cds", "none"])
      .default("none")
      .describe("Adds its routes to crud or service"),
    comments: param.flag("Carry the catalog's comments into the code", true),
    ...reportParameters("Also save the code to this file"),
  });
type Args = z.output<ReturnType<typeof input>>;
type LanguageName = NonNullable<Args["language"]>;

const REPOSITORY: Part[] = ["type", "mapper", "queries", "repository"];
const PARTS: Record<Exclude<Args["pattern"], "migration">, Part[]> = {
  dto: ["type"],
  entity: ["type", "validation"],
  mapper: ["type", "mapper"],
  query: ["queries"],
  repository: REPOSITORY,
  crud: [...REPOSITORY, "validation"],
  service: [...REPOSITORY, "validation"],
  test: [...REPOSITORY, "validation", "test"],
};

/** The first language of each is its default. */
const FRAMEWORKS: Record<
  Exclude<Args["framework"], "none">,
  { languages: LanguageName[]; routes?(model: Model, typed: boolean): string }
> = {
  express: { languages: ["typescript", "javascript"], routes: expressRouter },
  nestjs: { languages: ["typescript"], routes: nestController },
  spring: { languages: ["java"], routes: springController },
  cds: { languages: ["cds"] },
};

type Generated = [fileName: string, code: string];

function declarative(table: TableInfo, language: LanguageName, { pattern, comments }: Args): Generated {
  const base = plainIdentifier(table.name);
  if (pattern === "migration" && language === "cds") return [`${base}.hdbmigrationtable`, hdbMigrationTable(table)];
  if (pattern === "migration" || (language === "sql" && pattern === "entity"))
    return [
      `${base}.sql`,
      script([
        createTable(table, { name: table.name }),
        ...createIndexes(table, { name: table.name }),
        ...addForeignKeys(table, { name: table.name }),
      ]),
    ];
  if (language === "sql" && ["crud", "query", "repository"].includes(pattern))
    return [
      `${base}.sql`,
      statementEntries(modelOf(table, comments))
        .map(([name, { text }]) => `-- ${name}\n${text};\n`)
        .join("\n"),
    ];
  if (language === "cds" && ["entity", "dto", "crud", "service", "query"].includes(pattern)) {
    const entities = entitiesOf([table], {});
    const service = ["entity", "dto"].includes(pattern)
      ? ""
      : `\n${serviceOf(entities[0]!, { readOnly: pattern === "query" || table.primaryKey.length === 0 })}`;
    return [`${base}.cds`, cdsSource(entities, { useExists: true }) + service];
  }
  throw parameterError(`${language} has no ${pattern}.`, {
    next: [{ why: "Write it in TypeScript.", args: { language: "typescript", framework: "none" } }],
  });
}

function generate(table: TableInfo, language: LanguageName, args: Args): Generated {
  const { pattern, framework } = args;
  if (pattern === "migration" || language === "sql" || language === "cds") return declarative(table, language, args);
  const writer = language === "java" ? JAVA : language === "python" ? PYTHON : javaScript(language === "typescript");
  const model = modelOf(table, args.comments);
  const routes = framework === "none" ? undefined : FRAMEWORKS[framework].routes?.(model, language === "typescript");
  const parts = [...PARTS[pattern].map((part) => writer[part](model)), ...(routes ? [routes] : [])];
  return [writer.fileName(model), `${writer.file(parts, model, [...PARTS[pattern], framework])}\n`];
}

function languageOf({ framework, language, pattern }: Args): LanguageName {
  if (framework === "none") return language ?? "typescript";
  const { languages, routes } = FRAMEWORKS[framework];
  if (language && !languages.includes(language))
    throw parameterError(`${framework} is for ${languages.join(" or ")}, not ${language}.`);
  if (routes && pattern !== "crud" && pattern !== "service")
    throw parameterError(`${framework} adds routes, which only crud and service have.`, {
      next: [{ why: "Leave the framework out.", args: { framework: "none", language: language ?? languages[0] } }],
    });
  return language ?? languages[0]!;
}

const withoutComments = (table: TableInfo): TableInfo => ({
  ...table,
  comment: undefined,
  columns: table.columns.map((column) => ({ ...column, comment: undefined })),
});

export const codeTemplate = defineCommand({
  name: "codeTemplate",
  aliases: ["template", "codegen", "scaffold", "boilerplate"],
  category: "developer-tools",
  summary: "Generate working data access code for a table: types, a repository, REST routes, a test or DDL.",
  notes: [
    "JavaScript and TypeScript use @sap/hana-client, Python uses hdbcli and Java uses JDBC. Every value is bound.",
    "A view or a table without a primary key gets only the operations that it can have. Only the JavaScript and TypeScript repositories have been run on a database.",
  ],
  tags: ["code generation", "typescript", "java", "python"],
  intents: [
    "generate CRUD code for a table",
    "TypeScript interface for a table",
    "write a repository class for this table",
    "Java record and JDBC code from a table",
    "Python dataclass for a table",
    "scaffold an Express REST API",
    "NestJS or Spring controller for a table",
    "I do not want to type out all the columns in my code",
    "DTO from the table definition",
    "insert, update and delete statements with placeholders",
    "boilerplate for accessing HANA from Node.js",
    "Code für eine Tabelle generieren",
    "Zugriffsklasse aus der Tabelle erzeugen",
    "generate a TypeScript type or Java class for ITEMS",
    "starter code for a repository over a table",
    "TypeScript types for the table STOCK",
    "write me a Java entity class for this table",
    "generate a REST API with create, read, update and delete for a table",
    "I need a data access layer for CLIENTS",
    "model classes from a table definition",
    "Zugriffscode für eine Tabelle generieren",
  ],
  useCases: [
    "Start an application's data layer from the tables that exist.",
    "Keep a row type in step with its table.",
  ],
  related: ["inspectTable", "cds", "massConvert"],
  ...savesReport,
  resultBytes: SOURCE_BYTES,
  input,
  parameterAliases: { fw: "framework", table: "object" },
  examples: [
    {
      title: "A REST API",
      args: { schema: "SALES", object: "PRODUCTS", pattern: "service", framework: "express" },
      expect: "A TypeScript row type, repository, validation and router.",
    },
    {
      title: "A Python repository",
      args: { schema: "SALES", object: "ORDER_ITEMS", pattern: "repository", language: "python" },
      expect: "A dataclass and a class with list, find, insert, update and remove.",
      tips: ["output saves it; fileName suggests a name."],
    },
  ],
  run(args, { db, files }) {
    const language = languageOf(args);
    const build = async () => {
      const table = await describeTable(db, args.schema, args.object);
      const [fileName, code] = generate(args.comments ? table : withoutComments(table), language, args);
      return { schema: table.schema, object: table.name, pattern: args.pattern, language, fileName, code };
    };
    return withReport(files, args, build, { text: ({ code }) => code });
  },
  nextSteps: ({ fileName, output }) => [output === undefined && { why: "Save it.", args: { output: fileName } }],
});
