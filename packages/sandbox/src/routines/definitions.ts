import type { CatalogObject, GraphWorkspace, Library, Routine } from "../catalog/objects.ts";
import { SqlError } from "../errors.ts";
import { Compiler } from "../sql/compiler.ts";
import type { Tokens } from "../sql/tokens.ts";
import { readType } from "../sql/types.ts";
import { readColumn } from "../statements/change.ts";
import { ddl, type Plan } from "../statements/plan.ts";
import { functionResult } from "./inline.ts";
import { readBody, surroundingsOf, wholeBlock } from "./procedures.ts";
import { Script } from "./script.ts";
import { type RoutineParameter, readParameters, readShape } from "./signature.ts";

/** Adds the object, or with `replace` puts it in the place of one of its kind. */
export function store(compiler: Compiler, object: CatalogObject, replace: boolean): Plan {
  const { catalog } = compiler;
  return ddl(compiler, () => {
    const earlier = catalog.find(object);
    if (replace && earlier?.kind === object.kind) Object.assign(earlier, object);
    else catalog.add(object);
  });
}

function readReturn(tokens: Tokens): RoutineParameter {
  tokens.expect("RETURNS");
  if (tokens.sees("TABLE")) return { name: "_SYS_SS2_RETURN_VAR_", direction: "RETURN", shape: readShape(tokens) };
  return { name: tokens.name(), direction: "RETURN", shape: readType(tokens) };
}

const OPTIONS = [
  "LANGUAGE SQLSCRIPT",
  "SQL SECURITY DEFINER",
  "SQL SECURITY INVOKER",
  "READS SQL DATA",
  "DETERMINISTIC",
  "DEFAULT SCHEMA",
];

export function createRoutine(compiler: Compiler, kind: Routine["kind"], replace: boolean): Plan {
  const { tokens, catalog, session } = compiler;
  const named = catalog.named(compiler.newName());
  const parameters = [...readParameters(tokens), ...(kind === "FUNCTION" ? [readReturn(tokens)] : [])];
  const options = new Set<string>();
  let home = compiler.schema;
  for (let option; (option = tokens.accept(...OPTIONS)); options.add(option))
    if (option === "DEFAULT SCHEMA") home = tokens.name();
  tokens.expect("AS");
  const routine: Routine = {
    ...named,
    kind,
    parameters,
    body: readBody(tokens),
    definition: tokens.text,
    home,
    security: options.has("SQL SECURITY INVOKER") ? "INVOKER" : "DEFINER",
    readOnly: kind === "FUNCTION" || options.has("READS SQL DATA"),
    deterministic: options.has("DETERMINISTIC"),
    resultSets: 0,
    uses: [],
  };
  const around = surroundingsOf(routine, session);
  if (kind === "FUNCTION") {
    const inner = Object.assign(new Compiler(session, routine.body), { user: around.user, schema: home });
    functionResult(inner, routine, new Map());
    routine.uses = [...inner.uses];
  } else {
    const script = new Script(routine.body, around, parameters);
    wholeBlock(script);
    Object.assign(routine, { uses: [...script.uses], resultSets: script.queries });
  }
  return store(compiler, routine, replace);
}

function readMember(tokens: Tokens): Library["members"][number] {
  const from = tokens.at;
  const [access, type, name] = [
    tokens.expect("PUBLIC", "PRIVATE"),
    tokens.expect("VARIABLE", "PROCEDURE", "FUNCTION"),
    tokens.name(),
  ];
  for (let depth = 0; depth > 0 || !tokens.sees(";"); ) {
    if (tokens.accept("BEGIN", "CASE")) depth++;
    else if (tokens.accept("END IF", "END FOR", "END WHILE")) continue;
    else if (tokens.accept("END")) depth--;
    else tokens.next();
  }
  tokens.expect(";");
  return { name, type, access, definition: tokens.sourceFrom(from) };
}

/** A library is an entry in the catalog. Its members cannot be called. */
export function createLibrary(compiler: Compiler, replace: boolean): Plan {
  const { tokens, catalog } = compiler;
  const named = catalog.named(compiler.newName());
  tokens.accept("LANGUAGE SQLSCRIPT");
  tokens.expect("AS BEGIN");
  const members: Library["members"] = [];
  while (!tokens.accept("END")) members.push(readMember(tokens));
  tokens.accept(";");
  return store(compiler, { ...named, kind: "LIBRARY", definition: tokens.text, members }, replace);
}

/** A graph workspace is an entry in the catalog, with one edge table and one vertex table. */
export function createGraphWorkspace(compiler: Compiler): Plan {
  const { tokens, catalog } = compiler;
  const named = catalog.named(compiler.newName());
  const columns: GraphWorkspace["columns"] = [];
  for (let entity; (entity = tokens.accept("EDGE TABLE", "VERTEX TABLE")); ) {
    const table = compiler.object("TABLE", "SELECT");
    for (let role; (role = tokens.accept("SOURCE COLUMN", "TARGET COLUMN", "KEY COLUMN")); )
      columns.push({
        entity: entity.split(" ")[0]!,
        table,
        role: role.split(" ")[0]!,
        name: readColumn(compiler, table).name,
      });
  }
  if (new Set(columns.map(({ entity }) => entity)).size < 2)
    throw new SqlError(257, "a graph workspace needs an edge table and a vertex table");
  return store(
    compiler,
    { ...named, kind: "GRAPH WORKSPACE", columns, uses: [...new Set(columns.map(({ table }) => table))] },
    false,
  );
}
