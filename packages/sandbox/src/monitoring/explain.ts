import type { Table } from "../catalog/objects.ts";
import type { User } from "../catalog/security.ts";
import { SqlError } from "../errors.ts";
import type { Compiler } from "../sql/compiler.ts";
import { query } from "../sql/query.ts";
import { Tokens } from "../sql/tokens.ts";
import { isMoment } from "../sql/types.ts";
import { FunctionCode, type Plan, type Statements } from "../statements/plan.ts";
import { skipHints } from "../statements/select.ts";
import { countedTables } from "../system-views/catalog.ts";
import { defineViews, type Row, type SystemView } from "../system-views/define.ts";
import { PLAN_COLUMNS } from "./columns/operations.ts";
import { ofService } from "./scenario.ts";

/** An operator as the engine's `EXPLAIN (FORMAT JSON)` gives it. */
interface EngineOperator {
  name: string;
  children: EngineOperator[];
  extra_info: Record<string, string | string[] | undefined>;
}

interface Operator {
  row: Row;
  output: number;
  cost: number;
  children: Operator[];
}

/** The engine's operators under HANA's names. Others, such as projections, are left out of the plan. */
const NAMES: [RegExp, string][] = [
  [/^(SEQ|TABLE|INDEX)_SCAN/, "TABLE SCAN"],
  [/^(HASH|.*DELIM)_JOIN/, "HASH JOIN"],
  [/JOIN|CROSS_PRODUCT/, "NESTED LOOP JOIN"],
  [/GROUP_BY|AGGREGATE/, "GROUP BY"],
  [/ORDER_BY|TOP_N/, "ORDER BY"],
  [/LIMIT/, "LIMIT"],
  [/FILTER/, "FILTER"],
  [/UNION/, "UNION ALL"],
  [/WINDOW/, "WINDOW"],
];
const KEPT_ROWS = 500;

const plans = new WeakMap<User, Row[]>();

function scanOf({ extra_info: info }: EngineOperator, tables: readonly Table[]): Row {
  const table = tables.find(({ storage }) => String(info.Table).split(".").at(-1) === storage);
  if (!table) return {};
  const filters = String(info.Filters ?? "");
  const filtered = table.columns.filter(({ storage }) => new RegExp(`\\b${storage}\\b`).test(filters));
  return {
    SCHEMA_NAME: table.schema,
    TABLE_NAME: table.name,
    TABLE_TYPE: `${table.store} TABLE`,
    TABLE_SIZE: table.rowCount,
    OPERATOR_DETAILS: filtered.length
      ? `FILTER CONDITION: ${filtered.map(({ name }) => `${table.name}.${name}`).join(", ")}`
      : undefined,
  };
}

/** The engine gives row estimates and no costs, so an operator costs the rows that it has to look at. */
function translate(node: EngineOperator, tables: readonly Table[]): Operator[] {
  const children = node.children.flatMap((child) => translate(child, tables));
  const name = NAMES.find(([pattern]) => pattern.test(node.name))?.[1];
  if (!name) return children;
  const scan = name === "TABLE SCAN" ? scanOf(node, tables) : {};
  const inputs = children.map(({ output }) => output);
  const touched =
    name === "NESTED LOOP JOIN"
      ? inputs.reduce((a, b) => a * b, 1)
      : inputs.reduce((a, b) => a + b, Number(scan.TABLE_SIZE ?? 0));
  const output = Number(node.extra_info["Estimated Cardinality"]) || (name === "GROUP BY" ? 1 : touched);
  const cost = children.reduce((sum, child) => sum + child.cost, touched / 1e6);
  return [{ row: { OPERATOR_NAME: name, ...scan }, output, cost, children }];
}

function flatten(root: Operator): Row[] {
  const rows: Row[] = [];
  const add = ({ row, output, cost, children }: Operator, LEVEL: number, POSITION: number, parent?: number): void => {
    const id = rows.length + 1;
    rows.push({
      ...row,
      OUTPUT_SIZE: output,
      SUBTREE_COST: cost,
      OPERATOR_ID: id,
      PARENT_OPERATOR_ID: parent,
      LEVEL,
      POSITION,
    });
    for (const [at, child] of children.entries()) add(child, LEVEL + 1, at + 1, id);
  };
  add(root, 1, 1);
  return rows;
}

function explain(compiler: Compiler): Plan {
  const { tokens, session } = compiler;
  const STATEMENT_NAME = tokens.accept("SET STATEMENT_NAME =") && tokens.take("string");
  tokens.expect("FOR");
  if (tokens.accept("INSERT", "UPDATE", "DELETE", "UPSERT", "REPLACE", "MERGE", "SQL PLAN CACHE"))
    throw new SqlError(7, "the sandbox explains queries only");
  const text = compiler.finish(query(compiler).sql);
  skipHints(compiler);
  tokens.expectEnd();
  // The marks of an explained statement take no values, and the engine plans only with some.
  const values = compiler.parameters.map(({ type }) => (isMoment(type) ? "2025-01-01" : "1"));
  compiler.tokens = new Tokens("");
  const run: Plan["run"] = async () => {
    compiler.require("OPTIMIZER ADMIN");
    await countedTables(session);
    const [explained] = await session.database.withLink((link) => link.rows(`EXPLAIN (FORMAT JSON) ${text}`, values));
    const children = (JSON.parse(String(explained![1])) as EngineOperator[]).flatMap((node) =>
      translate(node, [...compiler.tables]),
    );
    const cost = children.reduce((sum, child) => sum + child.cost, 0);
    const rows = flatten({ row: { OPERATOR_NAME: "PROJECT" }, output: children[0]?.output ?? 1, cost, children });
    const about = {
      ...ofService(session.database),
      STATEMENT_NAME,
      EXECUTION_ENGINE: "HEX",
      CONNECTION_ID: session.id,
      TIMESTAMP: new Date(),
    };
    plans.set(session.user, [
      ...(plans.get(session.user) ?? []).slice(-KEPT_ROWS),
      ...rows.map((row) => ({ ...about, ...row })),
    ]);
    return {};
  };
  return { functionCode: FunctionCode.ddl, parameters: [], writes: true, run };
}

export const PLAN_STATEMENTS: Statements = { "EXPLAIN PLAN": explain, "EXPLAIN RECOMPILED PLAN": explain };

export const PLAN_VIEWS: SystemView[] = defineViews(PLAN_COLUMNS, {
  EXPLAIN_PLAN_TABLE: { live: true, rows: (session) => plans.get(session.user) ?? [] },
});
