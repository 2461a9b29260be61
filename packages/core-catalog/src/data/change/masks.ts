import { parameterError, type Sql, sql } from "@hana-mcp/command";
import { type ColumnInfo, type TableInfo, tableId } from "../../shared/describe-tables.ts";
import { columnList, isComparable, type Kind, kindOf } from "../common/columns.ts";
import { allOf } from "../common/measure.ts";

export const MASK_TYPES = ["redact", "hash", "shuffle", "replace", "truncate", "pattern", "random"] as const;
export type MaskType = (typeof MASK_TYPES)[number];

export interface Mask {
  column: ColumnInfo;
  type: MaskType;
  replacement?: string;
}

const REDACTED = "***REDACTED***";
const NEUTRAL: Partial<Record<Kind, string>> = {
  number: "0",
  moment: "'1970-01-01'",
  time: "'00:00:00'",
  boolean: "FALSE",
};

function randomValue({ type }: ColumnInfo, kind: Kind): Sql | undefined {
  if (kind === "moment") return sql`ADD_DAYS(TO_DATE('1970-01-01'), TO_INTEGER(RAND() * 20000))`;
  if (kind !== "number") return undefined;
  const digits = type.name === "TINYINT" ? 2 : Math.min((type.length ?? 4) - (type.scale ?? 0), 4);
  return sql`FLOOR(RAND() * ${sql.literal(10 ** digits)})`;
}

function maskedText({ column, type, replacement }: Mask, salt: string): Sql {
  const id = sql.id(column.name);
  const length = sql.literal(column.type.length ?? 1);
  switch (type) {
    case "hash":
      return sql`LEFT(BINTOHEX(HASH_SHA256(TO_BINARY(${sql.literal(salt)}), TO_BINARY(${id}))), ${length})`;
    case "random":
      return sql`LEFT(BINTOHEX(HASH_SHA256(TO_BINARY(TO_NVARCHAR(RAND())))), LENGTH(${id}))`;
    case "truncate":
      return sql`RPAD(CASE WHEN LENGTH(${id}) > 4 THEN LEFT(${id}, 2) ELSE '*' END, LENGTH(${id}), '*')`;
    case "pattern":
      return sql`REPLACE_REGEXPR('\\p{N}' IN REPLACE_REGEXPR('\\p{L}' IN ${id} WITH 'X') WITH '9')`;
    default:
      return sql.literal(replacement ?? (type === "redact" ? REDACTED : "XXXXX").slice(0, column.type.length));
  }
}

/** The new value of a column, for every mask but a shuffle. A NULL stays one. */
function maskedValue(mask: Mask, salt: string): Sql {
  const { column, type, replacement } = mask;
  const [id, kind] = [sql.id(column.name), kindOf(column)];
  const unlessNull = (value: Sql): Sql => sql`CASE WHEN ${id} IS NOT NULL THEN ${value} END`;
  if (kind === "text") return unlessNull(maskedText(mask, salt));
  if (type === "replace" && replacement !== undefined) return unlessNull(sql.literal(replacement));
  if (type === "redact" && column.nullable) return sql`NULL`;
  const neutral = column.type.name.endsWith("CLOB") ? `'${REDACTED}'` : NEUTRAL[kind];
  if (type === "redact" && neutral) return sql.raw(neutral);
  const random = type === "random" && randomValue(column, kind);
  if (random) return unlessNull(random);
  throw parameterError(
    `The mask ${type} does not suit ${column.name}, a ${column.type.name}. Use redact, shuffle, random for numbers and dates, or replace with a replacement.`,
  );
}

export function assertMaskable({ primaryKey }: TableInfo, { column, type }: Mask): void {
  const refuse = (reason: string): never => {
    throw parameterError(`${column.name} cannot be masked with ${type}: ${reason}.`);
  };
  if (column.generated) refuse("HANA generates it");
  if (primaryKey.includes(column.name) && type !== "hash")
    refuse("it is part of the primary key, and only hash keeps values apart");
  if (type === "shuffle" && primaryKey.length === 0) refuse("moving values between rows needs a primary key");
  if (type === "shuffle" && !isComparable(column)) refuse(`it is a ${column.type.name}`);
}

/** One statement for all columns, so that masking one cannot change which rows the condition picks for the next. */
export function maskStatement(table: TableInfo, masks: readonly Mask[], filter: Sql | undefined, salt: string): Sql {
  const rows = sql`${tableId(table)} ${sql.where(filter)}`;
  if (masks.every(({ type }) => type !== "shuffle")) {
    const assignments = masks.map((mask) => sql`${sql.id(mask.column.name)} = ${maskedValue(mask, salt)}`);
    return sql`UPDATE ${tableId(table)} SET ${sql.join(assignments)} ${sql.where(filter)}`;
  }
  const keys = table.primaryKey.map((name, at) => ({ name, alias: sql.id(`K${at}`) }));
  const values = masks.map((mask, at) => ({ mask, alias: sql.id(`V${at}`), shuffled: mask.type === "shuffle" }));
  const ownList = [
    ...keys.map(({ name, alias }) => sql`${sql.id(name)} AS ${alias}`),
    ...values.filter(({ shuffled }) => !shuffled).map(({ mask, alias }) => sql`${maskedValue(mask, salt)} AS ${alias}`),
  ];
  const joins = values
    .filter(({ shuffled }) => shuffled)
    .map(
      ({ mask, alias }) => sql`JOIN (SELECT ${alias}, ROW_NUMBER() OVER (ORDER BY LOT) AS N
        FROM (SELECT ${sql.id(mask.column.name)} AS ${alias}, RAND() AS LOT FROM ${rows})) ${alias} ON ${alias}.N = R.N`,
    );
  const masked = sql`SELECT ${sql.join([...keys, ...values].map(({ alias }) => alias))}
    FROM (SELECT ${sql.join(ownList)}, ROW_NUMBER() OVER (ORDER BY ${columnList(table.primaryKey)}) AS N FROM ${rows}) R ${sql.join(joins, " ")}`;
  return sql`MERGE INTO ${tableId(table)} T USING (${masked}) M ON ${allOf(keys.map(({ name, alias }) => sql`${sql.id("T", name)} = M.${alias}`))}
    WHEN MATCHED THEN UPDATE SET ${sql.join(values.map(({ mask, alias }) => sql`${sql.id("T", mask.column.name)} = M.${alias}`))}`;
}
