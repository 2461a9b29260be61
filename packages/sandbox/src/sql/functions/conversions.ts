import { SqlError } from "../../errors.ts";
import { convert, type Expr, textLiteral } from "../convert.ts";
import { value } from "../expressions.ts";
import { decimal, isLob, isText, readType, TYPES, type TypeName } from "../types.ts";
import { constantText, custom, type SpecialForm, type SqlFunction } from "./define.ts";

const FORMAT_FIELDS: Record<string, string> = {
  YYYY: "%Y",
  YY: "%y",
  MONTH: "%B",
  MON: "%b",
  MM: "%m",
  DD: "%d",
  HH24: "%H",
  HH12: "%I",
  HH: "%I",
  MI: "%M",
  SS: "%S",
  FF3: "%g",
  FF6: "%f",
  FF7: "%f0",
  FF: "%f0",
  AM: "%p",
  PM: "%p",
  "%": "%%",
};

function dateFormat(format: Expr): string {
  const text = constantText(format);
  if (text === undefined) throw new SqlError(7, "the sandbox needs a format as a literal");
  const fields = new RegExp(`"([^"]*)"|${Object.keys(FORMAT_FIELDS).join("|")}`, "gi");
  return textLiteral(text.replace(fields, (field, quoted?: string) => quoted ?? FORMAT_FIELDS[field.toUpperCase()]!));
}

const to = (name: TypeName): SqlFunction => custom(1, 1, ([arg]) => convert(arg!, TYPES[name]));

const toMoment = (name: TypeName): SqlFunction =>
  custom(1, 2, ([arg, format]) => {
    const parsed = format && {
      sql: `strptime(${convert(arg!, TYPES.NVARCHAR).sql}, ${dateFormat(format)})`,
      type: TYPES.INSTANT,
    };
    return convert(parsed ?? arg!, TYPES[name]);
  });

const toText = custom(1, 2, ([arg, format]) =>
  format
    ? { sql: `strftime(${convert(arg!, TYPES.INSTANT).sql}, ${dateFormat(format)})`, type: TYPES.NVARCHAR }
    : convert(arg!, TYPES.NVARCHAR),
);

const PLAIN: TypeName[] = [
  "TINYINT",
  "SMALLINT",
  "INTEGER",
  "BIGINT",
  "REAL",
  "DOUBLE",
  "BOOLEAN",
  "CLOB",
  "NCLOB",
  "BLOB",
];

export const CONVERSION_FUNCTIONS: Record<string, SqlFunction> = {
  ...Object.fromEntries(PLAIN.map((name) => [`TO_${name}`, to(name)])),
  ...Object.fromEntries(
    (["DATE", "TIME", "SECONDDATE", "TIMESTAMP"] as const).map((name) => [`TO_${name}`, toMoment(name)]),
  ),
  TO_INT: to("INTEGER"),
  TO_BINARY: to("VARBINARY"),
  TO_SMALLDECIMAL: to("DECIMAL"),
  TO_VARCHAR: toText,
  TO_NVARCHAR: toText,
  TO_DECIMAL: custom(1, 3, ([arg, length, scale]) =>
    convert(arg!, length ? decimal(Number(length.sql), Number(scale?.sql ?? 0)) : TYPES.DECIMAL),
  ),
};

export const CONVERSION_FORMS: Record<string, SpecialForm> = {
  CAST(compiler, scope) {
    const source = value(compiler, scope);
    compiler.tokens.expect("AS");
    const { sql, type } = convert(source, readType(compiler.tokens));
    return { sql: isText(type) && !isLob(type) ? `left(${sql}, ${type.length})` : sql, type };
  },
};
