const LABELS: Record<number, string> = {
  2: "general error",
  7: "feature not supported",
  10: "authentication failed",
  131: "transaction rolled back by lock wait timeout",
  139: "current operation cancelled by request and transaction rolled back",
  257: "sql syntax error",
  258: "insufficient privilege",
  259: "invalid table name",
  260: "invalid column name",
  261: "invalid index name",
  264: "invalid datatype",
  266: "inconsistent datatype",
  268: "column ambiguously defined",
  269: "too many values",
  270: "not enough values",
  274: "inserted value too large for column",
  277: "not a GROUP BY expression",
  287: "cannot insert NULL or update to NULL",
  288: "cannot use duplicate table name",
  289: "cannot use duplicate index name",
  301: "unique constraint violated",
  303: "invalid DATE, TIME or TIMESTAMP value",
  304: "division by zero undefined",
  305: "single-row query returns more than one row",
  308: "column name already exists",
  313: "invalid sequence",
  314: "numeric overflow",
  316: "wrong number of arguments in function invocation",
  321: "invalid view name",
  328: "invalid name of function or procedure",
  331: "user name already exists",
  332: "invalid user name",
  339: "invalid number",
  362: "invalid schema name",
  386: "cannot use duplicate schema name",
  388: "cannot use duplicate role name",
  389: "invalid role name",
  391: "invalidated view",
  397: "invalid object name",
  417: "can't drop without CASCADE specification",
  461: "foreign key constraint violation",
  462: "failed on update or delete by foreign key constraint violation",
  613: "execution aborted by timeout",
  1033: "error while parsing protocol",
};

const STATES: Record<number, string> = { 10: "28000", 259: "42S02", 287: "23000", 301: "23000" };

/** An error as HANA reports it. `position` counts from 0. */
export class SqlError extends Error {
  readonly code: number;
  readonly position: number | undefined;
  readonly state: string;

  constructor(code: number, detail?: string, position?: number) {
    const text = [LABELS[code], detail].filter(Boolean).join(": ");
    super(position === undefined ? text : `${text} (at pos ${position})`);
    this.code = code;
    this.position = position;
    this.state = STATES[code] ?? "HY000";
  }
}
