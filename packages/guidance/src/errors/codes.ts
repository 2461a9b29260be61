import type { ErrorCategory } from "@hana-mcp/command";

const CODES: Partial<Record<ErrorCategory, number[]>> = {
  TABLE_NOT_FOUND: [259, 321],
  SCHEMA_NOT_FOUND: [362],
  COLUMN_NOT_FOUND: [260],
  PRIVILEGE_ERROR: [258, 393],
  AUTHENTICATION_ERROR: [10, 20, 414, 415, 416, 663],
  CONNECTION_ERROR: [18, 4321, -10_108, -10_709, -10_807, -10_821, -20_006],
  TIMEOUT: [131, 139, 146, 613],
  PARAMETER_ERROR: [340, -20_013, -20_014],
  DATA_ERROR: [
    6, 144, 155, 274, 287, 301, 302, 303, 304, 305, 307, 314, 339, 341, 349, 359, 360, 407, 433, 461, 462, 677, -10_427,
    -20_007,
  ],
  UNKNOWN_ERROR: [2, 3, 4, 14, 2048],
};

/** By the code alone: the wording of HANA's messages changes between versions. */
export function categoryOf(code: number): ErrorCategory {
  const listed = Object.entries(CODES).find(([, codes]) => codes.includes(code))?.[0] as ErrorCategory | undefined;
  return listed ?? (code > 0 ? "SQL_ERROR" : "UNKNOWN_ERROR");
}

const CAUSES: Record<number, string[]> = {
  4: ["The statement needed more memory than it may use. Filter or aggregate earlier."],
  131: ["Another transaction holds a lock on these rows."],
  139: ["The statement was cancelled in the database."],
  257: [
    "HANA needs FROM in every SELECT (use FROM DUMMY), takes 'text' in single quotes and \"names\" in double quotes, and has neither :: nor ILIKE.",
  ],
  258: ["The user lacks a privilege on the object, or its owner lacks the grant option on what it uses."],
  259: [
    "A name that was created in double quotes keeps its letter case.",
    "The catalog hides objects on which this user has no privilege.",
  ],
  260: [
    "A name that was created in double quotes keeps its letter case.",
    "Text goes in single quotes; double quotes make a name.",
    "WHERE and GROUP BY cannot use an alias of the select list.",
  ],
  268: ["Two tables have a column of this name. Put the table's alias before it."],
  274: ["The value is longer than the column."],
  277: ["Every selected column has to be in GROUP BY or inside an aggregate."],
  287: ["The column is NOT NULL and has no default."],
  301: ["A row with this key exists already. UPSERT replaces it."],
  303: ["HANA reads dates as 2026-01-31 and times as 14:30:00."],
  304: ["A divisor is zero. NULLIF(divisor, 0) gives NULL in its place."],
  314: ["A number does not fit its type. A SUM of INTEGERs is an INTEGER: use SUM(TO_BIGINT(x))."],
  328: ["HANA has no function or procedure of this name, or it is in another schema."],
  339: ["Text that is no number was compared with a number, or converted to one."],
  362: ["A name that was created in double quotes keeps its letter case."],
  461: ["The row names a parent row that does not exist."],
  462: ["Rows of another table refer to this row."],
};

export function causesOf(code: number | undefined): string[] {
  return CAUSES[code ?? 0] ?? [];
}
