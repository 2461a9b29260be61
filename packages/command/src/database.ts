import type { Cell, Table, TypedTable } from "./rows.ts";
import type { Parameter, Sql } from "./sql/tag.ts";

/** Where a call's database is. Holds no secret. */
export interface Target {
  host: string;
  port: number;
  user?: string;
  database?: string;
  schema?: string;
  encrypt: boolean;
  readOnly: boolean;
  destination?: string;
  /** The file, variable or argument that named it. */
  source: string;
}

/** What stays the same while a pool lives. Read once. */
export interface Facts {
  databaseName: string;
  systemId: string;
  version: string;
  usage: string;
  user: string;
  schema: string;
  /** HANA Cloud, as opposed to HANA 2 on premise. */
  cloud: boolean;
  sandbox: boolean;
}

export interface ReadLimits {
  /** Stop after this many rows, and set `truncated` if more follow. */
  rows?: number;
  skip?: number;
  /** Read no more than this many characters of a LOB. */
  cell?: number;
  /** Stop once the rows hold about this many characters. */
  characters?: number;
}

export interface Reader {
  table(statement: Sql, limits?: ReadLimits): Promise<TypedTable>;
  /** Every row, keyed by column name. For statements that bound their own result. */
  query<Row = Record<string, Cell>>(statement: Sql): Promise<Row[]>;
}

export interface Outcome {
  rowsAffected?: number;
  outputs?: Record<string, Cell>;
  resultSets: TypedTable[];
}

/** One session of its own, so temporary tables and uncommitted rows are visible from statement to statement. */
export interface Session extends Reader {
  /** Runs a statement of any kind. */
  execute(statement: Sql, limits?: ReadLimits): Promise<Outcome>;
  /** Runs `statement` once per row, in as few packets as possible. Its `?` marks take each row's values. */
  batch(statement: Sql, rows: readonly (readonly Parameter[])[]): Promise<number>;
}

/** What a confirmed call would destroy. */
export interface Loss {
  /** Completes "This would …". */
  what: string;
  details?: Record<string, unknown>;
}

/** A call's database. Connects on first use. Reads may run at the same time; each takes a read-only session. */
export interface Database extends Reader {
  target(): Promise<Target>;
  facts(): Promise<Facts>;
  /** The system privileges of the user, read once. Without CATALOG READ, monitoring views hide rows silently. */
  systemPrivileges(): Promise<ReadonlySet<string>>;
  /** The rows that the caller's `limit` and `cursor` ask for. `statement` has an ORDER BY and no LIMIT. */
  page(statement: Sql): Promise<Table>;
  /** All rows, a block at a time, through `hdb`. The first block comes even when there are no rows. */
  stream(statement: Sql): AsyncIterable<TypedTable>;
  /** For EXPLAIN PLAN and the reading SYS procedures, which a read-only session refuses. Always rolled back. */
  inspect<Result>(work: (session: Session) => Promise<Result>): Promise<Result>;
  /** One transaction: committed if `work` returns, rolled back if it throws, never repeated. DDL commits by itself. */
  write<Result>(work: (session: Session) => Promise<Result>): Promise<Result>;
  /** Like `write`, but it runs after a cancel too: for dropping what a failed call's DDL has already committed. */
  undo<Result>(work: (session: Session) => Promise<Result>): Promise<Result>;
  /** Returns once the loss is confirmed for this database, and throws otherwise. */
  confirm(loss: Loss): Promise<void>;
}
