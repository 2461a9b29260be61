import { messageOf, parameterError } from "@hana-mcp/command";
import { optionalPackage } from "../../shared/optional-package.ts";
import type { ViewInfo } from "../objects/describe-view.ts";
import { cdsSource, entitiesOf, type ModelOptions } from "./cds-model.ts";

/** The parts of @sap/cds-compiler that we use. */
interface CdsCompiler {
  compileSources(sources: Record<string, string>, options: object): object;
  to: {
    cdl(model: object, options: object): { model: string };
    sql(model: object, options: object): string[];
    edm(model: object, options: object): object;
    edmx(model: object, options: object): string;
  };
}

const WITHOUT_PACKAGE = [{ why: "The cds format needs no package.", args: { output: "cds" } }];

const SERVICE = "CatalogService";

/** Without a list to collect them in, the compiler prints its messages. */
const quietly = (options: object = {}): object => ({ messages: [], docComment: true, ...options });

function sourceFor(table: ViewInfo, options: ModelOptions): string {
  return cdsSource(entitiesOf([table], options), options);
}

function serviceSource(table: ViewInfo, options: ModelOptions): string {
  // OData addresses rows by a key. Where there is none, every column that can be part of one is.
  const keyable = table.columns.filter(({ type }) => !/LOB|TEXT|VECTOR|ST_|REAL|DOUBLE|BINARY/.test(type.name));
  const primaryKey = table.primaryKey.length ? table.primaryKey : keyable.map(({ name }) => name);
  return `service ${SERVICE} {\n${sourceFor({ ...table, primaryKey }, { ...options, plainNames: true, useExists: false })}}`;
}

const json = (value: object): string => JSON.stringify(value, undefined, 2);

type Rendering = (compiler: CdsCompiler, table: ViewInfo, options: ModelOptions) => string | Promise<string>;

const model = (compiler: CdsCompiler, source: string): object =>
  compiler.compileSources({ "model.cds": source }, quietly());
const edm = (compiler: CdsCompiler, table: ViewInfo, options: ModelOptions): object =>
  compiler.to.edm(model(compiler, serviceSource(table, options)), quietly({ service: SERVICE }));
const edmx = (compiler: CdsCompiler, table: ViewInfo, options: ModelOptions): string =>
  compiler.to.edmx(model(compiler, serviceSource(table, options)), quietly({ service: SERVICE }));

const sqlFor =
  (sqlDialect: string): Rendering =>
  (compiler, table, options) => {
    // An entity that is said to exist would give no statement.
    const source = sourceFor({ ...table, parameters: [] }, { ...options, useExists: false, useHanaTypes: false });
    return compiler.to.sql(model(compiler, source), quietly({ sqlDialect })).join("\n");
  };

const openApi: Rendering = async (compiler, table, options) => {
  const { csdl2openapi } = await optionalPackage<{ csdl2openapi: (csdl: object, options: object) => object }>(
    "odata-openapi",
    WITHOUT_PACKAGE,
  );
  return json(csdl2openapi(edm(compiler, table, options), { basePath: "/odata/v4/catalog", messages: [] }));
};

const RENDERINGS = {
  cdl: (compiler, table, options) => compiler.to.cdl(model(compiler, sourceFor(table, options)), quietly()).model,
  json: (compiler, table, options) => json(model(compiler, sourceFor(table, options))),
  yaml: async (compiler, table, options) =>
    (await import("yaml")).stringify(JSON.parse(json(model(compiler, sourceFor(table, options))))),
  edm: (...given) => json(edm(...given)),
  edmx,
  annos: (...given) =>
    edmx(...given)
      .match(/ *<Annotations [^]*?<\/Annotations>/g)
      ?.join("\n") ?? "",
  openapi: openApi,
  swgr: openApi,
  sqlite: sqlFor("sqlite"),
  postgres: sqlFor("postgres"),
} satisfies Record<string, Rendering>;

export type CompiledFormat = keyof typeof RENDERINGS;
export const COMPILED_FORMATS = Object.keys(RENDERINGS) as CompiledFormat[];

/** A table in one of the formats that SAP's CDS compiler writes. */
export async function compiled(table: ViewInfo, format: CompiledFormat, options: ModelOptions): Promise<string> {
  const compiler = await optionalPackage<CdsCompiler>("@sap/cds-compiler", WITHOUT_PACKAGE);
  try {
    return await RENDERINGS[format](compiler, table, options);
  } catch (error) {
    if ((error as { code?: string }).code !== "ERR_CDS_COMPILATION_FAILURE") throw error;
    throw parameterError(`${table.name} cannot be written as ${format}.`, {
      causes: messageOf(error).split("\n").slice(1, 6),
    });
  }
}
