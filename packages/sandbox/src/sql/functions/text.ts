import { convert } from "../convert.ts";
import { concatenate, value } from "../expressions.ts";
import { isBinary, isNumber, TYPES } from "../types.ts";
import { custom, type SpecialForm, type SqlFunction, simple } from "./define.ts";

const TEXT = "NVARCHAR";
const upper = simple([TEXT], TEXT, "upper($1)");
const lower = simple([TEXT], TEXT, "lower($1)");
const textSubstring = simple(
  [TEXT, "BIGINT", "BIGINT"],
  TEXT,
  "substr($1, greatest($2, 1))",
  "substr($1, greatest($2, 1), greatest($3, 0))",
);
const binarySubstring = simple(["VARBINARY", "BIGINT", "BIGINT"], "VARBINARY", "$1[$2:]", "$1[$2:$2 + $3 - 1]");
const substring = custom(2, 3, (args, compiler) =>
  (isBinary(args[0]!.type) ? binarySubstring : textSubstring).build(args, compiler),
);

/** Every position at which $2 occurs in $1, in the direction and from the place that $3 gives. */
const OCCURRENCES = `list_filter(
  CASE WHEN $3 < 0 THEN range(length($1) + $3 + 1, 0, -1) ELSE range(greatest($3, 1), length($1) + 2) END,
  lambda place: starts_with(substr($1, place), $2))`;
const nthOccurrence = (nth: string): string =>
  `CASE WHEN $1 || $2 || ${nth} IS NOT NULL THEN coalesce(${OCCURRENCES}[greatest(${nth}, 0)], 0) END`;

const LETTERS = "regexp_replace(upper($1), '[^A-Z]', '', 'g')";
/** H and W, written as dots, do not even part two consonants of one code. */
const CODES = `left(translate(${LETTERS}, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', '0123012.02245501262301.202'), 255)`;
const RUNS = `regexp_extract_all(left(${CODES}, 1) || replace(substr(${CODES}, 2), '.', ''), '[.]|0+|1+|2+|3+|4+|5+|6+')`;
const SOUNDEX = `left(${LETTERS}, 1) || rpad(replace(array_to_string(list_prepend('', list_transform(${RUNS}[2:], lambda run: left(run, 1))), ''), '0', ''), 3, '0')`;

const textDistance = simple(
  [TEXT, TEXT],
  "INTEGER",
  "CASE WHEN strlen($1) <> strlen($2) THEN -1 WHEN $1 = $2 THEN 0 ELSE hamming($1, $2) END",
);
const bitDistance = simple(["BIGINT", "BIGINT"], "INTEGER", "bit_count(xor($1, $2))");
const binaryDistance = simple(
  ["VARBINARY", "VARBINARY"],
  "INTEGER",
  "CASE WHEN octet_length($1) <> octet_length($2) THEN -1 ELSE bit_count(xor(CAST($1 AS BIT), CAST($2 AS BIT))) END",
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
  LOCATE: simple(
    [TEXT, TEXT, "BIGINT", "BIGINT"],
    "INTEGER",
    "strpos($1, $2)",
    nthOccurrence("1"),
    nthOccurrence("$4"),
  ),
  CONCAT_NAZ: simple([TEXT, TEXT], TEXT, "coalesce($1 || $2, $1, $2)"),
  INITCAP: simple(
    [TEXT],
    TEXT,
    String.raw`array_to_string(list_prepend(left($1, 0), list_transform(regexp_extract_all($1, '[^\s[:punct:]]+|[\s[:punct:]]'),
      lambda word: upper(left(word, 1)) || lower(substr(word, 2)))), '')`,
  ),
  SOUNDEX: simple([TEXT], TEXT, SOUNDEX),
  HAMMING_DISTANCE: custom(2, 2, (args, compiler) => {
    const { type } = args[0]!;
    return (isBinary(type) ? binaryDistance : isNumber(type) ? bitDistance : textDistance).build(args, compiler);
  }),
  ABAP_UPPER: upper,
  ABAP_LOWER: lower,
  ABAP_ALPHANUM: simple(
    [TEXT, "INTEGER"],
    TEXT,
    "CASE WHEN regexp_full_match($1, '[0-9]+') AND length($1) < $2 THEN lpad($1, $2, '0') ELSE $1 END",
  ),
  ABAP_NUMC: simple(["NUMBER", "INTEGER"], TEXT, "right(repeat('0', $2) || CAST(round(abs($1)) AS HUGEINT), $2)"),
  BINTONHEX: simple(["VARBINARY"], TEXT, "hex($1)"),
  BINTOSTR: custom(1, 1, ([arg]) => ({
    sql: `decode(${isBinary(arg!.type) ? arg!.sql : `unhex(${convert(arg!, TYPES.NVARCHAR).sql})`})`,
    type: TYPES.NVARCHAR,
  })),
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
};
