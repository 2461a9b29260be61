import type { Step } from "./calls.ts";

export type ErrorCategory =
  | "TABLE_NOT_FOUND"
  | "SCHEMA_NOT_FOUND"
  | "COLUMN_NOT_FOUND"
  | "FILE_NOT_FOUND"
  | "CONNECTION_ERROR"
  | "AUTHENTICATION_ERROR"
  | "PRIVILEGE_ERROR"
  | "TIMEOUT"
  | "PARAMETER_ERROR"
  | "SQL_ERROR"
  | "DATA_ERROR"
  | "NOT_ALLOWED"
  | "CONFIRMATION_REQUIRED"
  | "UNKNOWN_ERROR";

/** A name that the catalog lacks, as the caller typed it. The call path looks for what was meant. */
export type MissingName =
  | { kind: "schema"; name: string }
  | { kind: "table"; name: string; schema?: string }
  | { kind: "column"; name: string; among: readonly string[] };

export interface ErrorFacts {
  category: ErrorCategory;
  message: string;
  code?: number;
  causes?: readonly string[];
  next?: readonly Step[];
  missing?: MissingName;
  /** Further fields for the caller, such as what a confirmed call would destroy. */
  details?: Record<string, unknown>;
  cause?: unknown;
}

/** A failure that the caller can act on. Commands throw it; the call path catches it. */
export class CommandError extends Error {
  override readonly name: string = "CommandError";
  readonly category: ErrorCategory;
  readonly code: number | undefined;
  readonly causes: readonly string[];
  readonly next: readonly Step[];
  readonly missing: MissingName | undefined;
  readonly details: Record<string, unknown> | undefined;

  constructor(facts: ErrorFacts) {
    super(facts.message, { cause: facts.cause });
    this.category = facts.category;
    this.code = facts.code;
    this.causes = facts.causes ?? [];
    this.next = facts.next ?? [];
    this.missing = facts.missing;
    this.details = facts.details;
  }
}

/** What HANA or its driver answered. Negative codes are the driver's own. */
export class DatabaseError extends Error {
  override readonly name: string = "DatabaseError";
  readonly code: number;
  /** The statement that failed. */
  sql: string | undefined;
  /** Of a batch: the indexes of the rows that HANA refused. */
  failedRows: number[] | undefined;

  constructor(code: number, message: string, cause?: unknown) {
    super(message, { cause });
    this.code = code;
  }
}

type Advice = Pick<ErrorFacts, "causes" | "next" | "details">;

export function parameterError(message: string, advice: Advice = {}): CommandError {
  return new CommandError({ category: "PARAMETER_ERROR", message, ...advice });
}

export function notAllowed(message: string, advice: Advice = {}): CommandError {
  return new CommandError({ category: "NOT_ALLOWED", message, ...advice });
}

export function connectionError(
  message: string,
  causes: readonly string[] = [],
  next: readonly Step[] = [],
): CommandError {
  return new CommandError({ category: "CONNECTION_ERROR", message, causes, next });
}

export function schemaNotFound(name: string): CommandError {
  const message = `No schema ${name} is visible to this user.`;
  return new CommandError({ category: "SCHEMA_NOT_FOUND", code: 362, message, missing: { kind: "schema", name } });
}

export function tableNotFound(schema: string | undefined, name: string): CommandError {
  const message = `No table or view ${name} is visible in ${schema ? `schema ${schema}` : "the current schema"}.`;
  const missing = { kind: "table", schema, name } as const;
  return new CommandError({ category: "TABLE_NOT_FOUND", code: 259, message, missing });
}

export function columnNotFound(table: string, name: string, among: readonly string[]): CommandError {
  const message = `${table} has no column ${name}.`;
  const missing = { kind: "column", name, among } as const;
  return new CommandError({ category: "COLUMN_NOT_FOUND", code: 260, message, missing });
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
