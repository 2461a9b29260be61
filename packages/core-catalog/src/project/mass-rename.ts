import { basename, dirname, isAbsolute, join, relative, sep } from "node:path";
import { defineCommand, type Files, messageOf, param, parameterError } from "@hana-mcp/command";
import * as z from "zod";
import { optionalPackage } from "../shared/optional-package.ts";

interface Definition {
  kind: string;
  elements?: Record<string, unknown>;
  params?: object;
  $location?: { file: string };
}

/** The parts of @sap/cds-compiler that we use. */
interface Compiler {
  compileSync(
    paths: string[],
    folder: string,
    options: object,
    cache: object,
  ): { definitions?: Record<string, Definition> };
  to: { cdl: { smartId(name: string): string } };
}

const wordsOf = (name: string): string[] =>
  name
    .replace(/([\p{Ll}\d])(\p{Lu})|(\p{Lu})(\p{Lu}\p{Ll})/gu, "$1$3_$2$4")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [name];
const capitalized = (word: string): string => word.replace(/^./u, (first) => first.toUpperCase());
const pascal = (name: string): string => wordsOf(name).map(capitalized).join("");

const CASES = {
  camel: (name) => pascal(name).replace(/^./u, (first) => first.toLowerCase()),
  pascal,
  pacal: pascal,
  snake: (name) => wordsOf(name).join("_"),
  upper: (name) => name.toUpperCase(),
  lower: (name) => name.toLowerCase(),
} satisfies Record<string, (name: string) => string>;

async function definitionsIn(compiler: Compiler, files: Files, path: string): Promise<Record<string, Definition>> {
  const read: Record<string, unknown> = Object.create(null);
  try {
    return compiler.compileSync([path], dirname(path), { messages: [], withLocations: true }, read).definitions ?? {};
  } catch (error) {
    throw parameterError(`${path} does not compile.`, { causes: messageOf(error).split("\n").slice(0, 6) });
  } finally {
    // A model can name any file in `using`, and the compiler's messages would quote it.
    for (const [used, text] of Object.entries(read))
      if (typeof text === "string" && isAbsolute(used)) await files.readable(used);
  }
}

interface Renaming {
  /** The model's file, as `using` names it. */
  from: string;
  prefix: string | undefined;
  rename(name: string): string;
  /** Delimits a name that needs it. */
  id(this: void, name: string): string;
}

function projection(name: string, elements: string[], at: number, renaming: Renaming): string {
  const { from, prefix, id } = renaming;
  const aliases = elements.map((element) => renaming.rename(element));
  const twice = aliases.find((alias, place) => aliases.indexOf(alias) !== place);
  if (twice) throw parameterError(`Two elements of ${name} would both be named ${twice}. Nothing was written.`);
  const path = (dotted: string): string =>
    dotted
      .split(".")
      .map((step) => id(step))
      .join(".");
  const lines = elements.map(
    (element, place) => `  ${id(element)}${aliases[place] === element ? "" : ` as ${id(aliases[place]!)}`}`,
  );
  // Entities of different namespaces can share their last name, so each gets a numbered one.
  const source = `_source${at + 1}`;
  return `using { ${path(name)} as ${source} } from './${from}';
entity ${path(prefix ? `${prefix}.${name}` : `${name}2`)} as projection on ${source} {\n${lines.join(",\n")}\n};\n`;
}

export const massRename = defineCommand({
  name: "massRename",
  aliases: ["mr", "massrename", "massRN", "massrn"],
  category: "mass-operations",
  summary:
    "Write CDS projections of a model's entities whose element names follow another convention, such as camelCase.",
  notes: [
    "It changes neither the model nor the database, and needs the optional package @sap/cds-compiler.",
    "Entities with parameters are left out and listed. hana-cli's case dot is not offered: an element's name cannot hold a dot.",
  ],
  tags: ["cds", "cap", "rename", "naming"],
  useCases: ["Expose upper-case HANA columns in camelCase", "Give an imported model the project's naming convention"],
  intents: [
    "rename all fields of my CDS model to camelCase",
    "convert element names to snake_case",
    "mass rename the elements of every entity",
    "the generated entities have ugly upper-case names",
    "apply a naming convention to a .cds file",
    "generate projections with aliases for all columns",
    "make the OData property names PascalCase",
    "change the letter case of the fields in schema.cds",
    "turn ORDER_ID into orderId everywhere in the model",
    "put renamed copies of the entities into a new namespace",
    "Alle Felder im CDS-Modell umbenennen",
    "Elementnamen auf camelCase umstellen",
    "change all element names to camelCase",
    "apply a naming convention to the whole CDS model",
    "friendly aliases for the upper-case columns of my entities",
    "convert field names to snake_case",
  ],
  related: ["massConvert", "cds"],
  effect: "write-file",
  offline: true,
  input: () =>
    z.object({
      schema: param.name("The .cds file"),
      case: z.enum(Object.keys(CASES) as (keyof typeof CASES)[]).describe("The convention; pacal is pascal"),
      namespace: param.name("Only the entities of this namespace").optional(),
      prefix: z
        .string()
        .regex(/^\w+(\.\w+)*$/)
        .optional()
        .describe("Namespace of the projections; without it, their names end in 2"),
      output: param.name("File to write; default: PREFIX.cds or rename_NAME.cds, beside the model").optional(),
      overwrite: param.overwrite(),
      dryRun: param.dryRun(),
    }),
  examples: [
    {
      title: "Give a model camelCase names",
      args: { schema: "db/schema.cds", case: "camel", prefix: "api" },
      expect: "db/api.cds, with a projection of each entity.",
      tips: ["dryRun shows the source."],
    },
  ],
  async run({ schema, case: convention, namespace, prefix, output, overwrite, dryRun }, { files }) {
    const model = await files.readable(schema);
    const name = prefix ? `${prefix}.cds` : `rename_${basename(model).replace(/\.\w+$/, "")}.cds`;
    const file = await files.writable(output ?? join(dirname(model), name), { overwrite });
    if (file === model) throw parameterError(`${file} is the model itself. Choose another output.`);
    const compiler = await optionalPackage<Compiler>("@sap/cds-compiler");
    const definitions = await definitionsIn(compiler, files, model);
    const isGenerated = (each: string): boolean => definitions[each.replace(/\.[^.]*$|^.*$/, "")]?.kind === "entity";
    const entities = Object.entries(definitions).filter(
      ([each, { kind, $location }]) =>
        kind === "entity" &&
        !isGenerated(each) &&
        (namespace ? each.startsWith(`${namespace}.`) : !$location?.file.includes("node_modules")),
    );
    const from = relative(dirname(file), model).replaceAll(sep, "/").replaceAll("'", "''");
    const renaming = { from, prefix, rename: CASES[convention], id: (id: string) => compiler.to.cdl.smartId(id) };
    const projections = entities
      .filter(([, { params }]) => !params)
      .map(([each, { elements = {} }], at) => projection(each, Object.keys(elements), at, renaming));
    if (projections.length === 0)
      throw parameterError(`${schema} has no entity${namespace ? ` in the namespace ${namespace}` : ""}.`);
    const source = projections.join("\n");
    const result = {
      file,
      entities: projections.length,
      leftOut: entities.filter(([, { params }]) => params).map(([each]) => each),
    };
    if (dryRun) return { ...result, dryRun, source };
    await files.write(file, source, { overwrite });
    return result;
  },
});
