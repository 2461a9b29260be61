import { type ColumnType, type Database, parameterError, type Sql, sql } from "@hana-mcp/command";
import { defaultExpression } from "../../shared/ddl.ts";
import { describeTable, type TableInfo, typeText } from "../../shared/describe-tables.ts";
import { exactly, type Found, rowsNamed } from "./find-object.ts";
import { TYPE_COLUMNS, typeOfRow } from "./routines.ts";

export interface ViewParameter {
  name: string;
  /** A calculation view's parameters have no type in the catalog. */
  type?: ColumnType;
  required: boolean;
  default?: string;
}

export interface ViewInfo extends TableInfo {
  definition?: string;
  valid?: boolean;
  parameters?: ViewParameter[];
}

type ParameterRow = Parameters<typeof typeOfRow>[0] & {
  PARAMETER_NAME: string;
  DEFAULT_VALUE: string | null;
  HAS_DEFAULT_VALUE?: string;
  IS_MANDATORY?: string;
};

export const VIEW_PARAMETERS = {
  view: "VIEW_PARAMETERS",
  nameColumn: "VIEW_NAME",
  columns: `${TYPE_COLUMNS}, HAS_DEFAULT_VALUE, DEFAULT_VALUE`,
  orderBy: "POSITION",
};
const PLACEHOLDERS = {
  view: "CS_VIEW_PARAMETERS",
  nameColumn: "OBJECT_NAME",
  columns: "PARAMETER_NAME, IS_MANDATORY, DEFAULT_VALUE",
  orderBy: "PARAMETER_NAME",
};

export function viewParameterOf(row: Found<object>): ViewParameter {
  const { PARAMETER_NAME: name, DEFAULT_VALUE, HAS_DEFAULT_VALUE, IS_MANDATORY, ...typed } = row as Found<ParameterRow>;
  if (IS_MANDATORY !== undefined)
    return { name, required: IS_MANDATORY === "TRUE" && !DEFAULT_VALUE, default: DEFAULT_VALUE || undefined };
  return { name, type: typeOfRow(typed), required: HAS_DEFAULT_VALUE !== "TRUE", default: DEFAULT_VALUE ?? undefined };
}

function readDetails(db: Database, schema: string | undefined, typed: string): Promise<Found[][]> {
  const header = { view: "VIEWS", nameColumn: "VIEW_NAME", columns: "DEFINITION, IS_VALID" };
  return Promise.all([header, VIEW_PARAMETERS, PLACEHOLDERS].map((source) => rowsNamed(db, source, schema, typed)));
}

/** Like `describeTable`, and for a view also its definition and parameters. */
export async function describeView(db: Database, schema: string | undefined, typed: string): Promise<ViewInfo> {
  const [info, guessed] = await Promise.all([describeTable(db, schema, typed), readDetails(db, schema, typed)]);
  if (info.kind !== "VIEW") return info;
  const own = (row: Found): boolean => row.schema === info.schema && row.name === info.name;
  // Behind a synonym, the view has another name.
  const details = guessed[0]!.some(own) ? guessed : await readDetails(db, exactly(info.schema), exactly(info.name));
  const [header, ...parameters] = details.flat().filter(own);
  return {
    ...info,
    definition: header?.DEFINITION ? String(header.DEFINITION) : undefined,
    valid: header?.IS_VALID === "TRUE",
    parameters: parameters.map(viewParameterOf),
  };
}

function parameterDefinition({ name, type = { name: "NVARCHAR" }, required, default: text }: ViewParameter): Sql {
  const byDefault = required
    ? sql.empty
    : sql` DEFAULT ${defaultExpression({ name, type, nullable: true, default: text }) ?? sql`NULL`}`;
  return sql`IN ${sql.id(name)} ${sql.raw(typeText(type))}${byDefault}`;
}

/** `VIEW name (…) AS …`, as CREATE and a .hdbview file go on. */
export function viewDefinition(
  { name, type, comment, columns, parameters = [], definition }: ViewInfo,
  schema?: string,
): string {
  if (!definition)
    throw parameterError(
      `The catalog holds no SQL for the ${type} view ${name}. A calculation view is defined by its .hdbcalculationview file.`,
    );
  const clauses = [
    sql`VIEW ${sql.id(schema, name)}`,
    ...(comment ? [sql`COMMENT ${sql.literal(comment)}`] : []),
    sql`(${sql.join(columns.map((column) => sql.id(column.name)))})`,
    ...(parameters.length ? [sql`(${sql.join(parameters.map(parameterDefinition))})`] : []),
  ];
  return `${sql.join(clauses, " ").text} AS\n${definition.trim()}`;
}
