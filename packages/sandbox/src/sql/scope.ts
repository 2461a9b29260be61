import { SqlError } from "../errors.ts";
import type { Column } from "../statements/plan.ts";
import type { Expr } from "./convert.ts";

export type NamedExpr = Expr & { name: string };

/** A table, view or subquery in a FROM clause. */
export interface Source {
  alias?: string;
  schema?: string;
  columns: NamedExpr[];
}

/** A compiled query. In the engine its columns are named o0, o1 and so on. */
export interface Query {
  sql: string;
  columns: Column[];
}

export function outputsOf(columns: readonly Column[], alias: string): NamedExpr[] {
  return columns.map(({ name, type }, at) => ({ name, type, sql: `${alias}.o${at}` }));
}

/** The names that an expression can see. */
export class Scope {
  readonly parent: Scope | undefined;
  readonly sources: Source[];
  readonly commonTables = new Map<string, Query>();
  /** What SCORE() means, once a CONTAINS has been read. */
  score: string | undefined;

  constructor(parent?: Scope, sources: Source[] = []) {
    this.parent = parent;
    this.sources = sources;
  }

  commonTable(name: string): Query | undefined {
    return this.commonTables.get(name) ?? this.parent?.commonTable(name);
  }

  /** `qualifiers` is empty, a table, or a schema and a table. */
  matching(qualifiers: readonly string[]): Source[] {
    const [table, schema] = qualifiers.toReversed();
    return this.sources.filter(
      (source) => (table ?? source.alias) === source.alias && (schema ?? source.schema) === source.schema,
    );
  }

  column(qualifiers: readonly string[], name: string, position: number): NamedExpr {
    const found = this.matching(qualifiers).flatMap(({ columns }) => columns.filter((column) => column.name === name));
    if (found.some(({ sql }) => sql !== found[0]!.sql)) throw new SqlError(268, name, position);
    if (found[0]) return found[0];
    if (this.parent) return this.parent.column(qualifiers, name, position);
    throw new SqlError(260, [...qualifiers, name].join("."), position);
  }
}
