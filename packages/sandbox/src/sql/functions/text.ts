import { convert, type Expr } from "../convert.ts";
import { concatenate, value } from "../expressions.ts";
import { isBinary, TYPES } from "../types.ts";
import { custom, type SpecialForm, type SqlFunction, simple } from "./define.ts";

const TEXT = "NVARCHAR";
const upper = simple([TEXT], TEXT, "upper($1)");
const lower = simple([TEXT], TEXT, "lower($1)");
const substring = simple(
  [TEXT, "BIGINT", "BIGINT"],
  TEXT,
  "substr($1, greatest($2, 1))",
  "substr($1, greatest($2, 1), greatest($3, 0))",
);
const hash = (name: string): SqlFunction =>
  custom(1, 99, (args) => ({
    sql: `unhex(${name}(${args.map((arg) => convert(arg, TYPES.VARBINARY).sql).join(" || ")}))`,
    type: TYPES.VARBINARY,
  }));

export const TEXT_FUNCTIONS: Record<string, SqlFunction> = {
  UPPER: upper,
  UCASE: upper,
  LOWER: lower,
  LCASE: lower,
  SUBSTRING: substring,
  SUBSTR: substring,
  LENGTH: custom(1, 1, ([arg]) => ({
    sql: isBinary(arg!.type) ? `octet_length(${arg!.sql})` : `hana_length(${convert(arg!, TYPES.NVARCHAR).sql})`,
    type: TYPES.INTEGER,
  })),
  CONCAT: custom(2, 2, ([a, b]) => concatenate(a!, b!)),
  LEFT: simple([TEXT, "BIGINT"], TEXT, "left($1, greatest($2, 0))"),
  RIGHT: simple([TEXT, "BIGINT"], TEXT, "right($1, greatest($2, 0))"),
  LTRIM: simple([TEXT, TEXT], TEXT, "ltrim($1, ' ')", "ltrim($1, $2)"),
  RTRIM: simple([TEXT, TEXT], TEXT, "rtrim($1, ' ')", "rtrim($1, $2)"),
  LPAD: simple([TEXT, "INTEGER", TEXT], TEXT, "lpad($1, $2, ' ')", "lpad($1, $2, $3)"),
  RPAD: simple([TEXT, "INTEGER", TEXT], TEXT, "rpad($1, $2, ' ')", "rpad($1, $2, $3)"),
  REPLACE: simple([TEXT, TEXT, TEXT], TEXT, "replace($1, $2, $3)"),
  LOCATE: simple([TEXT, TEXT], "INTEGER", "strpos($1, $2)"),
  SUBSTR_BEFORE: simple([TEXT, TEXT], TEXT, "left($1, greatest(strpos($1, $2) - 1, 0))"),
  SUBSTR_AFTER: simple(
    [TEXT, TEXT],
    TEXT,
    "CASE WHEN strpos($1, $2) = 0 THEN '' ELSE substr($1, strpos($1, $2) + length($2)) END",
  ),
  ASCII: simple([TEXT], "INTEGER", "ascii($1)"),
  UNICODE: simple([TEXT], "INTEGER", "unicode($1)"),
  CHAR: simple(["INTEGER"], TEXT, "chr($1)"),
  NCHAR: simple(["INTEGER"], TEXT, "chr($1)"),
  BINTOHEX: simple(["VARBINARY"], TEXT, "hex($1)"),
  HEXTOBIN: simple([TEXT], "VARBINARY", "unhex($1)"),
  ESCAPE_SINGLE_QUOTES: simple([TEXT], TEXT, "replace($1, '''', '''''')"),
  ESCAPE_DOUBLE_QUOTES: simple([TEXT], TEXT, `replace($1, '"', '""')`),
  HASH_MD5: hash("md5"),
  HASH_SHA256: hash("sha256"),
};

/** The `pattern [FLAG flags] IN subject` that the regular expression functions start with. */
const regular =
  (build: (subject: string, pattern: string, clause: (word: string) => string | undefined) => Expr): SpecialForm =>
  (compiler, scope) => {
    const { tokens } = compiler;
    const text = (): string => convert(value(compiler, scope), TYPES.NVARCHAR).sql;
    const written = text();
    const pattern = tokens.accept("FLAG") ? `('(?' || ${text()} || ')' || ${written})` : written;
    tokens.expect("IN");
    return build(text(), pattern, (word) => tokens.accept(word) && (tokens.accept("ALL") ?? text()));
  };

export const TEXT_FORMS: Record<string, SpecialForm> = {
  TRIM(compiler, scope) {
    const { tokens } = compiler;
    const text = (): string => convert(value(compiler, scope), TYPES.NVARCHAR).sql;
    const side = tokens.accept("LEADING", "TRAILING", "BOTH");
    const first = side && tokens.sees("FROM") ? "' '" : text();
    const [subject, characters] = tokens.accept("FROM") ? [text(), first] : [first, "' '"];
    return {
      sql: `${side === "LEADING" ? "l" : side === "TRAILING" ? "r" : ""}trim(${subject}, ${characters})`,
      type: TYPES.NVARCHAR,
    };
  },
  REPLACE_REGEXPR: regular((subject, pattern, clause) => {
    const replacement = clause("WITH") ?? "''";
    const every = (clause("OCCURRENCE") ?? "ALL") === "ALL";
    return {
      sql: `regexp_replace(${subject}, ${pattern}, ${replacement}${every ? ", 'g'" : ""})`,
      type: TYPES.NVARCHAR,
    };
  }),
  SUBSTRING_REGEXPR: regular((subject, pattern, clause) => {
    const [occurrence, group] = [clause("OCCURRENCE") ?? "1", clause("GROUP") ?? "0"];
    return {
      sql: `regexp_extract_all(${subject}, ${pattern}, CAST(${group} AS INTEGER))[CAST(${occurrence} AS INTEGER)]`,
      type: TYPES.NVARCHAR,
    };
  }),
  OCCURRENCES_REGEXPR: regular((subject, pattern) => ({
    sql: `len(regexp_extract_all(${subject}, ${pattern}))`,
    type: TYPES.INTEGER,
  })),
};
TEXT_FORMS.SUBSTR_REGEXPR = TEXT_FORMS.SUBSTRING_REGEXPR!;
