import type { Table, Trigger } from "../catalog/objects.ts";
import type { Session } from "../engine/session.ts";
import { SqlError } from "../errors.ts";
import { Compiler } from "../sql/compiler.ts";
import type { Plan, Value } from "../statements/plan.ts";
import { store } from "./definitions.ts";
import { readBody, surroundingsOf, wholeBlock } from "./procedures.ts";
import { Script } from "./script.ts";
import { textRows } from "./values.ts";

interface RowChange {
  OLD?: Value[];
  NEW?: Value[];
}

function scriptOf(trigger: Trigger, session: Session, change: RowChange = {}): Script {
  const script = new Script(
    trigger.body,
    surroundingsOf({ ...trigger, security: "DEFINER", readOnly: false }, session),
    [],
  );
  for (const { age, alias } of trigger.rows)
    for (const [at, { name, type }] of trigger.table.columns.entries())
      script.declare(`${alias}.${name}`, type, change[age]?.[at] ?? null);
  return script;
}

export function createTrigger(compiler: Compiler, replace: boolean): Plan {
  const { tokens, catalog, session } = compiler;
  const named = catalog.named(compiler.newName());
  const time = tokens.expect("BEFORE", "AFTER");
  const events: string[] = [];
  do events.push(tokens.expect("INSERT", "UPDATE", "DELETE"));
  while (tokens.accept("OR"));
  tokens.expect("ON");
  const table = compiler.object("TABLE", "TRIGGER");
  const readRow = (): Trigger["rows"][number] => {
    const age = tokens.expect("OLD", "NEW");
    tokens.accept("ROW");
    tokens.accept("AS");
    return { age, alias: tokens.name() };
  };
  const rows = tokens.accept("REFERENCING") ? tokens.commas(readRow) : [];
  const level = tokens.accept("FOR EACH ROW", "FOR EACH STATEMENT") === "FOR EACH STATEMENT" ? "STATEMENT" : "ROW";
  const body = readBody(tokens);
  const trigger: Trigger = {
    ...named,
    kind: "TRIGGER",
    definition: tokens.text,
    body,
    home: compiler.schema,
    table,
    time,
    events,
    level,
    rows,
    uses: [],
  };
  const script = scriptOf(trigger, session);
  wholeBlock(script);
  trigger.uses = [...new Set([table, ...script.uses])];
  return store(compiler, trigger, replace);
}

async function rowsByKey(session: Session, table: Table): Promise<Map<string, Value[]>> {
  const reader = new Compiler(session, "");
  reader.tables.add(table);
  const sql = `SELECT ${table.columns.map(({ storage }, at) => `${storage} AS o${at}`).join(", ")} FROM ${table.storage}`;
  const rows = await textRows(
    reader,
    { sql, columns: table.columns },
    table.columns.map(({ type }) => type),
  );
  const key = table.keys.find(({ primary }) => primary)?.columns.map((column) => table.columns.indexOf(column));
  if (!key) throw new SqlError(7, "in the sandbox, a table with a trigger needs a primary key");
  return new Map(rows.map((row) => [JSON.stringify(key.map((at) => row[at])), row]));
}

/**
 * The engine has no triggers, so a table that has some is compared before and after the statement. They all run after
 * it and only for rows that differ, and one that fails undoes the whole transaction.
 */
export function withTriggers({ session, catalog, tokens }: Compiler, table: Table, plan: Plan): Plan {
  const triggers = catalog.all("TRIGGER").filter((trigger) => trigger.table === table);
  if (triggers.length === 0 || tokens.list[0]!.value === "TRUNCATE") return plan;
  const run: Plan["run"] = async (values) => {
    const before = await rowsByKey(session, table);
    const result = await plan.run(values);
    const after = await rowsByKey(session, table);
    const changes = [...new Set([...before.keys(), ...after.keys()])]
      .map((key): RowChange => ({ OLD: before.get(key), NEW: after.get(key) }))
      .filter(({ OLD, NEW }) => JSON.stringify(OLD) !== JSON.stringify(NEW));
    try {
      for (const trigger of triggers) {
        const own = changes.filter(({ OLD, NEW }) =>
          trigger.events.includes(OLD ? (NEW ? "UPDATE" : "DELETE") : "INSERT"),
        );
        for (const change of trigger.level === "ROW" ? own : own.slice(0, 1))
          await wholeBlock(scriptOf(trigger, session, change))();
      }
    } catch (error) {
      await session.transaction.rollback();
      throw error;
    }
    return result;
  };
  return { ...plan, run };
}
