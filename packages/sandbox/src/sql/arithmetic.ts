import { convert, type Expr, numeric } from "./convert.ts";
import { commonType, decimal, digitsOf, isFloat, isInteger, storageOf, TYPES } from "./types.ts";

/** The engine divides in doubles, so a quotient has 15 exact digits where HANA has 34. */
export function inexactDecimal(sql: string): Expr {
  return convert({ sql: `CAST(${sql} AS DOUBLE)`, type: TYPES.DOUBLE }, TYPES.DECIMAL);
}

export function arithmetic(operator: string, first: Expr, second: Expr): Expr {
  const operand = (expr: Expr, other: Expr): Expr =>
    numeric(expr.settle && isFloat(other.type) ? convert(expr, other.type) : expr);
  const [a, b] = [operand(first, second), operand(second, first)];
  const common = commonType(a.type, b.type);
  const typed = (type = common): Expr => ({
    sql: `(${convert(a, type).sql} ${operator} ${convert(b, type).sql})`,
    type,
  });
  if (isFloat(common)) return typed(TYPES.DOUBLE);
  const [left, right] = [digitsOf(a.type), digitsOf(b.type)];
  if (operator === "/" || (operator === "*" && (!left || !right || left[1] + right[1] > 30)))
    return inexactDecimal(typed(TYPES.DOUBLE).sql);
  if (isInteger(common)) return typed(commonType(common, TYPES.INTEGER));
  if (!left || !right) return typed();
  if (operator !== "*") return typed(decimal(common.length! + 1, common.scale!));
  const type = decimal(left[0] + left[1] + right[0] + right[1], left[1] + right[1]);
  const widen = (expr: Expr, scale: number): string => convert(expr, decimal(type.length!, scale)).sql;
  return { sql: `CAST(${widen(a, left[1])} * ${widen(b, right[1])} AS ${storageOf(type)})`, type };
}
