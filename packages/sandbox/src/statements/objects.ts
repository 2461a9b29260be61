import { PUBLIC } from "../catalog/catalog.ts";
import type { CatalogObject, ObjectName } from "../catalog/objects.ts";
import { SqlError } from "../errors.ts";
import { readParameters } from "../routines/signature.ts";
import { boundTo } from "../routines/values.ts";
import type { Compiler } from "../sql/compiler.ts";
import { optionalNames, query, renamed } from "../sql/query.ts";
import { ddl, type Plan, type Statements } from "./plan.ts";
import { sequenceOptions } from "./sequences.ts";

export async function dropObject(compiler: Compiler, object: CatalogObject, cascade: boolean): Promise<void> {
  const { catalog, session } = compiler;
  catalog.remove(object);
  catalog.security.grants = catalog.security.grants.filter(
    ({ schema, name }) => schema !== object.schema || name !== object.name,
  );
  if (object.kind === "TABLE") {
    session.temporaryTables.delete(object.name);
    for (const trigger of catalog.all("TRIGGER")) if (trigger.table === object) catalog.remove(trigger);
    for (const { child, key } of catalog.referencesTo(object))
      child.foreignKeys = child.foreignKeys.filter((other) => other !== key);
  }
  if ("storage" in object) await session.database.run(`DROP ${object.kind} IF EXISTS ${object.storage}`);
  for (const view of cascade ? catalog.all("VIEW") : [])
    if (view.uses.includes(object)) await dropObject(compiler, view, true);
}

export async function dropSchema(compiler: Compiler, name: string, cascade: boolean): Promise<void> {
  const { catalog } = compiler;
  const { objects } = catalog.schema(name);
  if (objects.size && !cascade) throw new SqlError(417, name);
  for (const object of objects.values()) await dropObject(compiler, object, true);
  catalog.security.grants = catalog.security.grants.filter(({ schema }) => schema !== name);
  catalog.schemas.delete(name);
}

export const drop =
  (kind: CatalogObject["kind"]) =>
  (compiler: Compiler): Plan => {
    const object = compiler.object(kind, "DROP");
    const option = compiler.tokens.accept("CASCADE", "RESTRICT");
    return ddl(compiler, () => {
      const used = option === "RESTRICT" && compiler.catalog.all("VIEW").some(({ uses }) => uses.includes(object));
      if (used) throw new SqlError(419, `can't drop with RESTRICT specification: ${object.name}`);
      return dropObject(compiler, object, option === "CASCADE");
    });
  };

function createView(compiler: Compiler, replace: boolean): Plan {
  const { tokens, catalog } = compiler;
  const name = compiler.newName();
  const comment = tokens.accept("COMMENT") && tokens.take("string");
  const names = tokens.sees("( IN") ? undefined : optionalNames(tokens);
  const parameters = readParameters(tokens);
  compiler.variables = new Map(parameters.map(({ name, shape }) => [name, boundTo(shape, null)]));
  tokens.expect("AS");
  const from = tokens.at;
  const { columns } = renamed(query(compiler), names);
  const definition = tokens.sourceFrom(from);
  tokens.accept("WITH READ ONLY");
  if (new Set(columns.map((column) => column.name)).size < columns.length)
    throw new SqlError(308, "a view's columns need distinct names");
  return ddl(compiler, () => {
    const earlier = catalog.find(name);
    const view = { comment, definition, home: compiler.schema, columns, parameters, uses: [...compiler.uses] };
    if (replace && earlier?.kind === "VIEW") Object.assign(earlier, view);
    else catalog.add({ ...catalog.named(name), kind: "VIEW", ...view });
  });
}

function createSynonym(compiler: Compiler, name: ObjectName): Plan {
  const { catalog } = compiler;
  compiler.tokens.expect("FOR");
  const target = compiler.reference();
  return ddl(compiler, () => catalog.add({ ...catalog.named(name), kind: "SYNONYM", target }));
}

function columnOf(compiler: Compiler): {
  owner: { columns: { name: string }[] };
  column: { name: string; comment?: string };
} {
  const { tokens } = compiler;
  const position = tokens.peek().start;
  const path = [tokens.name()];
  while (tokens.accept(".")) path.push(tokens.name());
  const [name = "", table = "", schema] = path.toReversed();
  const reference = { schema: schema ?? compiler.schema, name: table, qualified: schema !== undefined, position };
  const owner = compiler.lookUp(reference);
  if (owner?.kind !== "TABLE" && owner?.kind !== "VIEW") throw compiler.notFound("TABLE", reference);
  compiler.require("ALTER", owner);
  const column = owner.columns.find((candidate) => candidate.name === name);
  if (!column) throw new SqlError(260, name, position);
  return { owner, column };
}

function comment(compiler: Compiler, subject: { comment?: string }): Plan {
  const { tokens } = compiler;
  tokens.expect("IS");
  const text = tokens.accept("NULL") ? undefined : tokens.take("string");
  return ddl(compiler, () => (subject.comment = text));
}

export const OBJECTS: Statements = {
  "CREATE SCHEMA"(compiler) {
    const { tokens, catalog } = compiler;
    compiler.require("CREATE SCHEMA");
    const name = tokens.name();
    const owner = tokens.accept("OWNED BY") ? tokens.name() : compiler.user.name;
    if (!catalog.security.users.has(owner)) throw new SqlError(332, owner);
    return ddl(compiler, () => catalog.addSchema(name, owner));
  },
  "DROP SCHEMA"(compiler) {
    const { name } = compiler.catalog.schema(compiler.tokens.name());
    compiler.require("DROP", { schema: name });
    const cascade = compiler.tokens.accept("CASCADE", "RESTRICT") === "CASCADE";
    return ddl(compiler, () => dropSchema(compiler, name, cascade));
  },
  "CREATE VIEW": (compiler) => createView(compiler, false),
  "CREATE OR REPLACE VIEW": (compiler) => createView(compiler, true),
  "CREATE SYNONYM": (compiler) => createSynonym(compiler, compiler.newName()),
  "CREATE PUBLIC SYNONYM": (compiler) => createSynonym(compiler, { schema: PUBLIC, name: compiler.tokens.name() }),
  "CREATE SEQUENCE"(compiler) {
    const { catalog, session } = compiler;
    const named = catalog.named(compiler.newName());
    const { sql, ...options } = sequenceOptions(compiler.tokens);
    return ddl(compiler, async () => {
      await session.database.run(`CREATE SEQUENCE q${named.id} ${sql}`);
      catalog.add({ ...named, kind: "SEQUENCE", storage: `q${named.id}`, ...options });
    });
  },
  "DROP TABLE": drop("TABLE"),
  "DROP VIEW": drop("VIEW"),
  "DROP SEQUENCE": drop("SEQUENCE"),
  "DROP SYNONYM": drop("SYNONYM"),
  "COMMENT ON TABLE": (compiler) => comment(compiler, compiler.object("TABLE", "ALTER")),
  "COMMENT ON VIEW": (compiler) => comment(compiler, compiler.object("VIEW", "ALTER")),
  "COMMENT ON COLUMN": (compiler) => comment(compiler, columnOf(compiler).column),
  "RENAME TABLE"(compiler) {
    const { catalog, tokens } = compiler;
    const table = compiler.object("TABLE", "ALTER");
    tokens.expect("TO");
    const { schema, name, qualified } = compiler.reference();
    const target = { schema: qualified ? schema : table.schema, name };
    return ddl(compiler, () => {
      catalog.assertFree(target, "TABLE");
      catalog.remove(table);
      catalog.add(Object.assign(table, target));
    });
  },
  "RENAME COLUMN"(compiler) {
    const { owner, column } = columnOf(compiler);
    compiler.tokens.expect("TO");
    const name = compiler.tokens.name();
    if (owner.columns.some((other) => other.name === name)) throw new SqlError(308, name);
    return ddl(compiler, () => (column.name = name));
  },
};
