import { SqlError } from "../errors.ts";
import {
  commonType,
  isBinary,
  isFloat,
  isInteger,
  isLob,
  isMoment,
  isNumber,
  isText,
  storageOf,
  TYPES,
  type Type,
} from "./types.ts";

/** A compiled expression: the engine's SQL, and HANA's type for it. */
export interface Expr {
  sql: string;
  type: Type;
  /** The name of the column that it is, if it is one. */
  name?: string;
  /** A condition. HANA keeps those apart from values. */
  predicate?: boolean;
  /** Of a parameter: gives it the first type that it is converted to. */
  settle?: (type: Type) => Expr;
  /** The members of a row such as `(a, b)`. */
  members?: Expr[];
}

export const MACROS: string = String.raw`
  CREATE MACRO hana_fail(code, detail) AS error('hana:' || code || ':' || detail);
  CREATE MACRO hana_length(x) AS CASE WHEN strlen(x) = length(x) THEN length(x)
    ELSE length(x) + length(regexp_replace(x, '[^\x{10000}-\x{10FFFF}]', '', 'g')) END;
  CREATE MACRO hana_instant(x) AS CAST(regexp_replace(x, '^(\d{4})(\d\d)(\d\d)$', '\1-\2-\3') AS TIMESTAMP);
  CREATE MACRO hana_timestamp(x) AS
    strftime(hana_instant(x), '%Y-%m-%d %H:%M:%S.') || rpad(regexp_extract(x, ':\d\d\.(\d+)', 1), 7, '0')`;

export function textLiteral(text: string): string {
  // The engine's SQL cannot hold NUL, and U+0001 marks our parameters.
  const quoted = `'${text.replaceAll("'", "''")}'`;
  const spelt = quoted.replaceAll("\0", "' || chr(0) || '").replaceAll("\u0001", "' || chr(1) || '");
  return spelt === quoted ? quoted : `(${spelt})`;
}

const cast = (sql: string, type: Type): string => `CAST(${sql} AS ${storageOf(type)})`;

function toText({ sql, type }: Expr): string {
  if (isText(type) || type.name === "TIMESTAMP") return sql;
  if (isBinary(type)) return `hex(${sql})`;
  if (type.name === "INSTANT") return `(strftime(${sql}, '%Y-%m-%d %H:%M:%S.%f') || '0')`;
  const text = cast(sql, TYPES.NVARCHAR);
  if (type.name === "BOOLEAN") return `upper(${text})`;
  if (isFloat(type)) return String.raw`regexp_replace(${text}, '\.0$', '')`;
  return type.name === "DECIMAL" && type.scale === undefined ? `rtrim(rtrim(${text}, '0'), '.')` : text;
}

/** HANA cuts the digits that do not fit, where the engine would round. */
function toNumber({ sql, type }: Expr, to: Type): string | undefined {
  const scale = isInteger(to) ? 0 : (to.scale ?? 12);
  if (isText(type)) {
    if (isInteger(to)) return `(CASE WHEN contains(${sql}, '.') THEN hana_fail(339, ${sql}) ELSE ${cast(sql, to)} END)`;
    return cast(isFloat(to) ? sql : String.raw`regexp_replace(${sql}, '(\.\d{${scale}})\d+$', '\1')`, to);
  }
  if (!isNumber(type)) return type.name === "BOOLEAN" ? cast(sql, to) : undefined;
  if (isFloat(to) || isInteger(type)) return cast(sql, to);
  // By way of text, a double arrives with its shortest digits and no binary noise.
  if (isFloat(type))
    return isInteger(to)
      ? cast(`trunc(${sql})`, to)
      : toNumber({ sql: cast(sql, TYPES.NVARCHAR), type: TYPES.NVARCHAR }, to);
  return cast((type.scale ?? 12) > scale ? `trunc(${sql}, ${scale})` : sql, to);
}

function toMoment({ sql, type }: Expr, to: Type): string | undefined {
  if (isText(type) && to.name === "TIMESTAMP") return `hana_timestamp(${sql})`;
  if (isText(type) && to.name === "TIME") return cast(`regexp_replace(${sql}, '\\.\\d*$', '')`, to);
  if (!isText(type) && !isMoment(type)) return undefined;
  const instant = isText(type) ? `hana_instant(${sql})` : cast(sql, TYPES.INSTANT);
  if (to.name === "TIMESTAMP") return toText({ sql: instant, type: TYPES.INSTANT });
  return cast(to.name === "SECONDDATE" || to.name === "TIME" ? `date_trunc('second', ${instant})` : instant, to);
}

function conversion(expr: Expr, to: Type): string | undefined {
  const { sql, type } = expr;
  if (type.name === "NULL") return cast(sql, to);
  if (type.name === to.name && storageOf(type) === storageOf(to)) return sql;
  if (isText(to)) return toText(expr);
  if (isBinary(to)) return isBinary(type) ? sql : isText(type) ? `encode(${sql})` : undefined;
  if (isNumber(to)) return toNumber(expr, to);
  if (to.name === "BOOLEAN") return isText(type) || isInteger(type) ? cast(sql, to) : undefined;
  return toMoment(expr, to);
}

export function convert(expr: Expr, to: Type): Expr {
  if (to.name === "NULL") return expr;
  const source = expr.settle?.(to) ?? expr;
  const sql = conversion(source, to);
  if (sql === undefined) throw new SqlError(266, `${source.type.name} type is incompatible with ${to.name} type`);
  return { sql, type: to };
}

/** A value that arrives as text, as parameters and the rows of system views do. Binary arrives as hex. */
export function fromText(sql: string, type: Type): string {
  if (isBinary(type)) return `unhex(${sql})`;
  return isInteger(type) || type.name === "DATE" ? cast(sql, type) : convert({ sql, type: TYPES.NVARCHAR }, type).sql;
}

/** The expressions, converted to the one type in which they meet. */
export function unify(exprs: readonly Expr[]): Expr[] {
  const type = exprs.map((expr) => expr.type).reduce(commonType);
  return exprs.map((expr) => convert(expr, type));
}

/** HANA neither compares, sorts nor groups LOBs. */
export function comparable(expr: Expr): Expr {
  if (isLob(expr.type)) throw new SqlError(264, `${expr.type.name} values cannot be compared, sorted or grouped`);
  return expr;
}

/** Text and open parameters become numbers where one is needed. */
export function numeric(expr: Expr): Expr {
  return isNumber(expr.type) ? expr : convert(expr, TYPES.DECIMAL);
}

export const condition = (sql: string): Expr => ({ sql: `(${sql})`, type: TYPES.BOOLEAN, predicate: true });
export const sqlOf = (exprs: readonly Expr[]): string => exprs.map(({ sql }) => sql).join(", ");
