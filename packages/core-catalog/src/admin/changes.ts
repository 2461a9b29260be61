import {
  CommandError,
  type Context,
  DatabaseError,
  type Loss,
  type Outcome,
  recordsOf,
  type Session,
  type Sql,
} from "@hana-mcp/command";
import { type CredentialFile, checkCredentialFile, savingCredentials } from "./credentials.ts";

/** One step of an administrative task. HANA commits each by itself, so a task cannot be rolled back. */
export interface Change {
  /** As an order: "create user X". */
  does: string;
  /** With their values written in, since DDL takes no parameters. A CALL is one of HDI's API. */
  statements: Sql[];
  /** A password in the statements, which no result or error may repeat. */
  secret?: string;
}

export interface Task {
  changes: Change[];
  /** It has to be confirmed. */
  loss?: Loss;
  credentials?: CredentialFile;
}

export interface TaskResult {
  dryRun?: true;
  statements?: string[];
  wouldLose?: string;
  done?: string[];
  /** What HDI had to say about a call that succeeded. */
  warnings?: string[];
  credentialsFile?: string;
}

const INSUFFICIENT_PRIVILEGE = 258;

function shown({ statements, secret }: Change): string[] {
  // The very clause is replaced, so no user name can lead a pattern astray.
  const clause = secret && ` PASSWORD "${secret.replaceAll('"', '""')}"`;
  return statements.map(({ text }) => (clause ? text.replaceAll(clause, " PASSWORD ***") : text));
}

/** HDI's API raises no error: a negative return code means failure, and its messages say why. */
function hdiWarnings({ outputs = {}, resultSets: [table] }: Outcome): string[] {
  const [returnCode] = Object.values(outputs);
  const messages = table ? recordsOf<{ SEVERITY: string; MESSAGE: string }>(table) : [];
  const ofSeverity = (wanted: string): string[] =>
    messages.filter(({ SEVERITY }) => SEVERITY === wanted).map(({ MESSAGE }) => MESSAGE);
  const errors = ofSeverity("ERROR");
  if (typeof returnCode === "number" && returnCode >= 0 && errors.length === 0) return ofSeverity("WARNING");
  const reason = errors.join("; ") || "It gave no message.";
  throw new CommandError({ category: "SQL_ERROR", message: `HDI answered with return code ${returnCode}: ${reason}` });
}

/** The error of a step, with what came before it and what did not follow. */
export function stoppedAt(
  error: unknown,
  change: Pick<Change, "does" | "secret">,
  details: Record<string, unknown>,
): unknown {
  if (!(error instanceof DatabaseError || error instanceof CommandError)) return error;
  const reason = change.secret ? error.message.replaceAll(change.secret, "***") : error.message;
  const refused = error.code === INSUFFICIENT_PRIVILEGE;
  const answered = error instanceof DatabaseError ? error.code > 0 : error.category === "SQL_ERROR";
  const guid = refused && /\b[\dA-F]{32}\b/.exec(reason)?.[0];
  return new CommandError({
    category:
      error instanceof CommandError
        ? error.category
        : refused
          ? "PRIVILEGE_ERROR"
          : answered
            ? "SQL_ERROR"
            : "CONNECTION_ERROR",
    code: error.code,
    message: `Could not ${change.does}: ${reason}`,
    causes: answered ? [] : ["HANA gave no answer to this step, so check whether it took effect."],
    next: guid ? [{ why: "See which privilege is missing.", command: "privilegeError", args: { guid } }] : [],
    details,
  });
}

async function runChanges(
  session: Session,
  changes: Change[],
  done: string[],
  { progress }: Context,
): Promise<string[]> {
  const warnings: string[] = [];
  for (const [at, change] of changes.entries()) {
    try {
      for (const statement of change.statements) {
        const outcome = await session.execute(statement);
        if (statement.text.startsWith("CALL ")) warnings.push(...hdiWarnings(outcome));
      }
    } catch (error) {
      throw stoppedAt(error, change, { done, notDone: changes.slice(at).map(({ does }) => does) });
    }
    progress(done.push(change.does), changes.length, change.does);
  }
  return warnings;
}

/** Shows the task's statements, or runs them in order on one session and stops at the first that fails. */
export async function perform(
  context: Context,
  dryRun: boolean,
  { changes, loss, credentials }: Task,
): Promise<TaskResult> {
  const { db, files } = context;
  const credentialsFile = credentials && (await checkCredentialFile(files, credentials));
  if (dryRun) return { dryRun, statements: changes.flatMap(shown), wouldLose: loss?.what, credentialsFile };
  if (loss) await db.confirm(loss);
  const done: string[] = [];
  let warnings: string[] = [];
  const work = async (): Promise<void> => {
    warnings = await db.write((session) => runChanges(session, changes, done, context));
  };
  const madeUser = (): boolean => changes.slice(0, done.length).some(({ secret }) => secret);
  await (credentials ? savingCredentials(files, credentials, work, madeUser) : work());
  return { done, warnings: warnings.length ? warnings : undefined, credentialsFile };
}
