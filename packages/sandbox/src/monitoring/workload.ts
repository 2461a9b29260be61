import { SqlError } from "../errors.ts";
import type { Compiler } from "../sql/compiler.ts";
import type { Tokens } from "../sql/tokens.ts";
import { ddl, type Plan, type Statements } from "../statements/plan.ts";
import { defineViews, type Row, type SystemView } from "../system-views/define.ts";
import { WORKLOAD_COLUMNS } from "./columns/operations.ts";
import { ofService, perDatabase, privileged } from "./scenario.ts";

const LIMIT = /^(TOTAL )?STATEMENT (MEMORY|THREAD) LIMIT$/;
const CLASS_KEY =
  /^(PRIORITY|STATEMENT TIMEOUT|(WRITE TRANSACTION|IDLE CURSOR) LIFETIME|ADMISSION CONTROL (REJECT|QUEUE) (CPU|MEMORY) THRESHOLD)$/;
const WILDCARD_KEY =
  /^(CLIENT|(XS )?APPLICATION USER NAME|APPLICATION (NAME|SOURCE|TENANT NAME|COMPONENT (NAME|TYPE)))$/;
const EXACT_KEY = /^(USER|USERGROUP|SCHEMA|OBJECT) NAME$/;
const INVALID_ARGUMENT = 8;

const workloadOf = perDatabase(() => ({
  classes: new Map<string, Row>([
    ["REPORTING", { PRIORITY: 3, STATEMENT_THREAD_LIMIT: 8, STATEMENT_THREAD_LIMIT_UNIT: "counter", IS_ENABLED: true }],
  ]),
  mappings: new Map<string, Row>([["DASHBOARDS", { WORKLOAD_CLASS_NAME: "REPORTING", APPLICATION_NAME: "dashboard" }]]),
}));

const columnOf = (key: string): string => key.replaceAll(" ", "_");
const invalid = (detail: string): SqlError => new SqlError(INVALID_ARGUMENT, `invalid argument: ${detail}`);

/** Keys with their values. One that is unset has none. */
function properties(tokens: Tokens): [string, string | undefined][] {
  const verb = tokens.accept("SET", "UNSET");
  if (!verb) return [];
  const pairs = tokens.commas((): [string, string | undefined] => [
    tokens.take("string"),
    verb === "SET" ? tokens.expect("=") && tokens.take("string") : undefined,
  ]);
  return [...pairs, ...properties(tokens)];
}

function classColumns([key, value]: [string, string | undefined]): Row {
  const isLimit = LIMIT.test(key);
  if (!isLimit && !CLASS_KEY.test(key)) throw invalid(`workload class property ${key}`);
  const form = key === "PRIORITY" ? /^\d$/ : isLimit ? /^\d+%?$/ : /^\d+$/;
  if (value !== undefined && !form.test(value)) throw invalid(`${key} = ${value}`);
  const unit = value?.endsWith("%") ? "percent" : key.includes("MEMORY") ? "gigabyte" : "counter";
  return {
    [columnOf(key)]: value && Number.parseInt(value, 10),
    ...(isLimit && { [`${columnOf(key)}_UNIT`]: value && unit }),
  };
}

function mappingColumns([key, value]: [string, string | undefined], wildcard: string | undefined): Row {
  if (EXACT_KEY.test(key)) return { [columnOf(key)]: value };
  if (!WILDCARD_KEY.test(key)) throw invalid(`workload mapping property ${key}`);
  if (wildcard && value?.slice(0, -1).includes(wildcard)) throw invalid("a wildcard has to end the value");
  return {
    [columnOf(key)]: value,
    [`${columnOf(key)}_WILDCARD`]: wildcard && value?.endsWith(wildcard) ? wildcard : undefined,
  };
}

function existing(objects: Map<string, Row>, name: string): Row {
  const object = objects.get(name);
  if (!object) throw new SqlError(397, name);
  return object;
}

function store(objects: Map<string, Row>, name: string, creates: boolean, columns: Row[]): void {
  if (creates && objects.has(name)) throw invalid(`${name} exists already`);
  objects.set(name, Object.assign({}, creates ? {} : existing(objects, name), ...columns));
}

function administer(compiler: Compiler, change: (workload: ReturnType<typeof workloadOf>) => void): Plan {
  return ddl(compiler, () => {
    compiler.require("WORKLOAD ADMIN");
    change(workloadOf(compiler.session.database));
  });
}

function defineClass(compiler: Compiler, creates: boolean): Plan {
  const { tokens } = compiler;
  const name = tokens.name();
  const parent = tokens.accept("PARENT") && {
    PARENT_WORKLOAD_CLASS_NAME: tokens.accept("NULL") ? undefined : tokens.name(),
  };
  // ALTER takes one clause at a time.
  const columns = creates || !parent ? properties(tokens).map(classColumns) : [];
  const state = creates || (!parent && !columns.length) ? tokens.accept("ENABLE", "DISABLE") : undefined;
  const enabled = creates || state ? { IS_ENABLED: state !== "DISABLE" } : {};
  return administer(compiler, ({ classes }) => {
    if (parent?.PARENT_WORKLOAD_CLASS_NAME) existing(classes, parent.PARENT_WORKLOAD_CLASS_NAME);
    store(classes, name, creates, [...columns, enabled, parent ?? {}]);
  });
}

function defineMapping(compiler: Compiler, creates: boolean): Plan {
  const { tokens } = compiler;
  const name = tokens.name();
  tokens.expect("WORKLOAD CLASS");
  const WORKLOAD_CLASS_NAME = tokens.name();
  const pairs = properties(tokens);
  const wildcard = tokens.accept("WITH WILDCARD") && (tokens.peek().kind === "string" ? tokens.take("string") : "%");
  const columns = pairs.map((pair) => mappingColumns(pair, wildcard));
  return administer(compiler, ({ classes, mappings }) => {
    existing(classes, WORKLOAD_CLASS_NAME);
    store(mappings, name, creates, [...columns, { WORKLOAD_CLASS_NAME }]);
  });
}

function drop(compiler: Compiler, kind: "classes" | "mappings"): Plan {
  const name = compiler.tokens.name();
  return administer(compiler, (workload) => {
    existing(workload[kind], name);
    workload[kind].delete(name);
    for (const [key, mapping] of workload.mappings)
      if (kind === "classes" && mapping.WORKLOAD_CLASS_NAME === name) workload.mappings.delete(key);
  });
}

export const WORKLOAD_STATEMENTS: Statements = {
  "CREATE WORKLOAD CLASS": (compiler) => defineClass(compiler, true),
  "ALTER WORKLOAD CLASS": (compiler) => defineClass(compiler, false),
  "DROP WORKLOAD CLASS": (compiler) => drop(compiler, "classes"),
  "CREATE WORKLOAD MAPPING": (compiler) => defineMapping(compiler, true),
  "ALTER WORKLOAD MAPPING": (compiler) => defineMapping(compiler, false),
  "DROP WORKLOAD MAPPING": (compiler) => drop(compiler, "mappings"),
};

export const WORKLOAD_VIEWS: SystemView[] = defineViews(WORKLOAD_COLUMNS, {
  WORKLOAD_CLASSES: privileged((database) =>
    [...workloadOf(database).classes].map(([WORKLOAD_CLASS_NAME, row]) => ({ WORKLOAD_CLASS_NAME, ...row })),
  ),
  WORKLOAD_MAPPINGS: privileged((database) => {
    const { classes, mappings } = workloadOf(database);
    return [...mappings].map(([WORKLOAD_MAPPING_NAME, row]) => ({
      WORKLOAD_MAPPING_NAME,
      ...row,
      IS_ENABLED: classes.get(String(row.WORKLOAD_CLASS_NAME))?.IS_ENABLED,
      IS_VALID: true,
    }));
  }),
  M_WORKLOAD_CLASS_STATISTICS: privileged((database) =>
    [...workloadOf(database).classes.keys()].map((WORKLOAD_CLASS_NAME) => ({
      ...ofService(database),
      WORKLOAD_CLASS_NAME,
      TOTAL_STATEMENT_REJECT_COUNT: 0,
      TOTAL_STATEMENT_ENQUEUE_COUNT: 0,
      TOTAL_STATEMENT_TIMEOUT_COUNT: 0,
    })),
  ),
});
