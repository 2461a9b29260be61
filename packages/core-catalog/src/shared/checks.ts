import { CommandError, type Database, DatabaseError, quoteName, type Step, type Table } from "@hana-mcp/command";

export type Status = "healthy" | "warning" | "critical" | "unknown";

/** What one check found. */
export interface Verdict {
  status: Status;
  /** One sentence, with the numbers that decided it. */
  message: string;
  /** Numbers by name; where a threshold applies, under the threshold's name. */
  metrics?: Record<string, number>;
  evidence?: Table;
  /** Of an unknown check: the privilege or setting that would let it run. */
  needs?: string;
  /** Calls that look into it. They are left out of the result: `stepsAfter` gives them. */
  next?: readonly (Step | false | undefined)[];
}

export interface Check {
  name: string;
  /** System privileges, of which the user needs one or the views hide rows. Default: `SEES_ALL_ROWS`; empty: none. */
  privileges?: readonly string[];
  /** The grant to name if HANA refuses a statement, where that is not the first of `privileges`. */
  grant?: string;
  run(): Promise<Verdict>;
}

export interface CheckResult extends Omit<Verdict, "next"> {
  name: string;
}

export interface CheckReport {
  status: Status;
  /** Worst first. */
  checks: CheckResult[];
}

/** DATA ADMIN exists on premise only. */
export const SEES_ALL_ROWS: readonly string[] = ["CATALOG READ", "DATA ADMIN"];

const WORST_FIRST: readonly Status[] = ["critical", "warning", "unknown", "healthy"];
const INSUFFICIENT_PRIVILEGE = 258;
const steps = new WeakMap<CheckResult, NonNullable<Verdict["next"]>>();

export function worstOf(statuses: readonly Status[]): Status {
  return WORST_FIRST.find((status) => statuses.includes(status)) ?? "healthy";
}

/** Nothing if the user holds one of `privileges`; else a sentence on what is hidden, and the GRANT that ends it. */
export async function hiddenRows(
  db: Database,
  privileges: readonly string[] = SEES_ALL_ROWS,
): Promise<{ message: string; needs: string } | undefined> {
  if (privileges.length === 0) return undefined;
  const [held, { user }] = await Promise.all([db.systemPrivileges(), db.facts()]);
  if (privileges.some((privilege) => held.has(privilege))) return undefined;
  return {
    message: `Without ${privileges[0]}, HANA hides rows from this user and raises no error, so finding nothing proves nothing.`,
    needs: `GRANT ${privileges[0]} TO ${quoteName(user)}`,
  };
}

/** A failed statement leaves one check unknown. A failed connection, a cancel or a bug of ours fails the call. */
async function attempt(db: Database, { run, grant, privileges = SEES_ALL_ROWS }: Check): Promise<Verdict> {
  try {
    return await run();
  } catch (error) {
    const timedOut = error instanceof CommandError && error.category === "TIMEOUT";
    if (!timedOut && !(error instanceof DatabaseError && error.code > 0)) throw error;
    const lacking = error.code === INSUFFICIENT_PRIVILEGE ? (grant ?? privileges[0]) : undefined;
    const needs = lacking && `GRANT ${lacking} TO ${quoteName((await db.facts()).user)}`;
    return { status: "unknown", message: `It could not run: ${error.message}`, needs };
  }
}

async function runCheck(db: Database, check: Check): Promise<CheckResult> {
  const [hidden, found] = await Promise.all([hiddenRows(db, check.privileges), attempt(db, check)]);
  const { next = [], ...verdict }: Verdict = hidden ? { status: "unknown", ...hidden } : found;
  const result = { name: check.name, ...verdict };
  steps.set(result, next);
  return result;
}

/** Runs independent checks at the same time. The whole is healthy only if each one ran and is. */
export async function runChecks(db: Database, checks: readonly Check[]): Promise<CheckReport> {
  const results = await Promise.all(checks.map((check) => runCheck(db, check)));
  results.sort((a, b) => WORST_FIRST.indexOf(a.status) - WORST_FIRST.indexOf(b.status));
  return { status: worstOf(results.map(({ status }) => status)), checks: results };
}

/** For `nextSteps`: the first step of each check that found something, worst first, and then their further steps. */
export function stepsAfter({ checks }: Pick<CheckReport, "checks">): Step[] {
  const lists = checks
    .filter(({ status }) => status !== "healthy")
    .map((check) => (steps.get(check) ?? []).filter((step): step is Step => Boolean(step)));
  return [...lists.flatMap((list) => list.slice(0, 1)), ...lists.flatMap((list) => list.slice(1))];
}
