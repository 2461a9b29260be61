import { convert } from "../convert.ts";
import { value } from "../expressions.ts";
import { decimal, isLob, isNumber, isText, readType, TYPES, type TypeName } from "../types.ts";
import { custom, type SpecialForm, type SqlFunction } from "./define.ts";
import { formatDate, formatNumber, parseDate } from "./formats.ts";

const to = (name: TypeName): SqlFunction => custom(1, 1, ([arg]) => convert(arg!, TYPES[name]));

const toMoment = (name: TypeName): SqlFunction =>
  custom(1, 2, ([arg, format]) => {
    const parsed = format && parseDate(convert(arg!, TYPES.NVARCHAR).sql, format);
    return convert(parsed ?? arg!, TYPES[name]);
  });

const toText = custom(1, 2, ([arg, format]) =>
  format
    ? { sql: (isNumber(arg!.type) ? formatNumber : formatDate)(arg!, format), type: TYPES.NVARCHAR }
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
    const sized = compiler.tokens.sees("(", 1);
    const wanted = readType(compiler.tokens);
    // Without a length, text has one character in a table's definition and 5000 here.
    const { sql, type } = convert(source, sized || !wanted.length ? wanted : { ...wanted, length: 5000 });
    return { sql: isText(type) && !isLob(type) ? `left(${sql}, ${type.length})` : sql, type };
  },
};
