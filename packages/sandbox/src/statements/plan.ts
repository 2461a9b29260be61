import type { DuckDBValue } from "@duckdb/node-api";
import type { Cursor } from "../engine/cursor.ts";
import type { SqlError } from "../errors.ts";
import type { Compiler } from "../sql/compiler.ts";
import type { Type } from "../sql/types.ts";

/** A parameter's value: text, and hex for binary. */
export type Value = string | null;

export interface Column {
  name: string;
  type: Type;
}

export interface Parameter {
  type: Type;
  name?: string;
  direction?: "IN" | "INOUT" | "OUT";
}

export interface ResultSet {
  columns: Column[];
  cursor: Cursor;
}

export interface Result {
  /** The rows that each row of a batch changed, or -3 where it failed. */
  counts?: number[];
  errors?: SqlError[];
  outputs?: { columns: Column[]; values: DuckDBValue[] };
  resultSets?: ResultSet[];
}

export const FunctionCode = {
  ddl: 1,
  insert: 2,
  update: 3,
  delete: 4,
  select: 5,
  selectForUpdate: 6,
  call: 8,
  callWithResults: 9,
} as const;

/** A compiled statement. */
export interface Plan {
  functionCode: number;
  parameters: Parameter[];
  columns?: Column[];
  /** A read-only session refuses it. */
  writes: boolean;
  run(rows: Value[][]): Promise<Result>;
}

/** Reads a statement from after the phrase that it starts with. */
export type Statements = Record<string, (compiler: Compiler) => Plan>;

/** A change of the catalog. Like HANA's, it commits what came before it. */
export function ddl({ session, catalog }: Compiler, change: () => unknown): Plan {
  const run = async (): Promise<Result> => {
    await session.transaction.commit();
    try {
      await change();
    } finally {
      catalog.version++;
    }
    return {};
  };
  return { functionCode: FunctionCode.ddl, parameters: [], writes: true, run };
}

/** A statement about the session, which a read-only one may run too. */
export function control({ session }: Compiler, action: () => unknown): Plan {
  const run = async (): Promise<Result> => {
    await action();
    session.version++;
    return {};
  };
  return { functionCode: FunctionCode.ddl, parameters: [], writes: false, run };
}
