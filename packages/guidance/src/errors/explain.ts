import {
  type Arguments,
  CommandError,
  type Database,
  DatabaseError,
  type ErrorCategory,
  messageOf,
  type Step,
} from "@hana-mcp/command";
import { fill, placeholdersIn, type Values } from "@hana-mcp/workflows";
import { categoryOf } from "./codes.ts";
import { missingNameIn } from "./failed-statement.ts";
import type { ErrorGuide } from "./guides/guide.ts";
import { guideTo } from "./guides/index.ts";
import { type Repair, repair } from "./repair.ts";
import { missingViewParameter } from "./view-parameter.ts";

export interface FailedCall {
  /** The command's name, if the call reached one. */
  command?: string;
  /** The command needs no database, so a connection that failed may be one to cf, btp or the like. */
  offline?: boolean;
  /** The command's arguments, as the caller gave them. */
  args: Arguments;
  /** Its database, if it reached one. */
  db?: Database;
  /** HANA's own messages can quote a table's values. */
  hideValues?: boolean;
  /** Whether the caller may make a call. Default: any. */
  allows?: (step: Step) => boolean;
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
const NO_CONNECTION: readonly ErrorCategory[] = ["CONNECTION_ERROR", "AUTHENTICATION_ERROR"];
const GUID = /'([\dA-F]{32})'/i;

/** The first step of a guide that this call can fill in, then the guide itself. */
function stepsOf(guide: ErrorGuide, { category, code, message }: CommandError, { command, args }: FailedCall): Step[] {
  const known = { command, schema: args.schema, table: args.table, query: args.query, guid: GUID.exec(message)?.[1] };
  const values = Object.fromEntries(Object.entries(known).filter(([, value]) => typeof value === "string")) as Values;
  const isKnown = (step: Step): boolean =>
    placeholdersIn([{ parameters: step.args ?? {} }]).every((name) => name in values);
  // Without a connection every step would fail the same way, and a step must not repeat the failed command.
  const ready = NO_CONNECTION.includes(category)
    ? []
    : guide.steps.filter((step) => step.command !== command && isKnown(step));
  return [
    ...ready.slice(0, 1).map((step) => ({ ...step, args: fill(step.args ?? {}, values) })),
    { why: "Read the guide to this error.", command: "troubleshoot", args: { error: String(code ?? category) } },
  ];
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
  return new CommandError({ category: categoryOf(code), code, message, missing });
}

/** What went wrong, why that may be, and calls that mend it. */
export async function explainError(error: unknown, call: FailedCall): Promise<Explanation> {
  const { args, db, hideValues = false, allows = () => true } = call;
  const failure = asCommandError(error, hideValues);
  const { category, code, message, causes, missing, details } = failure;
  const statement = error instanceof DatabaseError ? error.sql : undefined;
  // A failure of the look-up must not hide the error that it was to explain.
  const found: Repair | undefined = missing
    ? db && (await repair(missing, args, db, statement).catch(() => undefined))
    : error instanceof DatabaseError && db
      ? await missingViewParameter(error, args, db).catch(() => undefined)
      : undefined;
  // Whoever threw the error knows more than a guide does.
  const guide = guideTo(code, category);
  const next = [...failure.next, ...(found?.next ?? [])].filter(allows);
  if (call.offline && !db && NO_CONNECTION.includes(category))
    return { category, code, message, causes: [...causes], next, details };
  return {
    category,
    code,
    message,
    causes: [...(found?.causes ?? []), ...(causes.length ? causes : guide.causes)],
    next: next.length ? next : stepsOf(guide, failure, call),
    details,
  };
}
