import {
  type Arguments,
  CommandError,
  type Database,
  DatabaseError,
  type ErrorCategory,
  messageOf,
  type Step,
} from "@hana-mcp/command";
import { categoryOf, causesOf } from "./codes.ts";
import { missingNameIn } from "./failed-statement.ts";
import { type Repair, repair } from "./repair.ts";

export interface FailedCall {
  /** The command's arguments, as the caller gave them. */
  args: Arguments;
  /** Its database, if it reached one. */
  db?: Database;
  /** HANA's own messages can quote a table's values. */
  hideValues?: boolean;
}

export interface Explanation {
  category: ErrorCategory;
  code?: number;
  message: string;
  causes: string[];
  next: Step[];
  details?: Record<string, unknown>;
}

const NAME_CODES = [259, 260, 362];
/** Errors about names, syntax and privileges. Their messages hold no data. */
const VALUE_FREE_CODES = [...NAME_CODES, 7, 257, 258, 328];

function stepsFor({ code, message }: DatabaseError): Step[] {
  const guid = /'([\dA-F]{32})'/i.exec(message)?.[1];
  if (code === 258 && guid)
    return [{ why: "Find the privilege that is missing.", command: "privilegeError", args: { guid } }];
  if (code === 258) return [{ why: "See the user's privileges.", command: "status", args: { priv: true } }];
  if (code === 131 || code === 146) return [{ why: "See who holds the lock.", command: "blocking" }];
  return [{ why: "Read the guide to this error.", command: "troubleshoot", args: { error: String(code) } }];
}

function asCommandError(error: unknown, hideValues: boolean): CommandError {
  if (error instanceof CommandError) return error;
  if (!(error instanceof DatabaseError)) {
    return new CommandError({
      category: (error as NodeJS.ErrnoException).code === "ENOENT" ? "FILE_NOT_FOUND" : "UNKNOWN_ERROR",
      message: messageOf(error),
    });
  }
  const { code } = error;
  const hidden = hideValues && !VALUE_FREE_CODES.includes(code);
  const missing = NAME_CODES.includes(code) ? missingNameIn(error) : undefined;
  const message = hidden
    ? `HANA answered with error ${code}. Its text is withheld, because it may hold a table's values.`
    : error.message;
  return new CommandError({ category: categoryOf(code), code, message, missing, next: missing ? [] : stepsFor(error) });
}

/** What went wrong, why that may be, and calls that mend it. */
export async function explainError(error: unknown, { args, db, hideValues = false }: FailedCall): Promise<Explanation> {
  const { category, code, message, causes, next, missing, details } = asCommandError(error, hideValues);
  const statement = error instanceof DatabaseError ? error.sql : undefined;
  // A failure of the look-up must not hide the error that it was to explain.
  const found: Repair | undefined =
    missing && db && (await repair(missing, args, db, statement).catch(() => undefined));
  return {
    category,
    code,
    message,
    causes: [...(found?.causes ?? []), ...causes, ...causesOf(code)],
    next: [...next, ...(found?.next ?? [])],
    details,
  };
}
