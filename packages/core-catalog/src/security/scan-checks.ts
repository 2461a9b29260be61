import { type Database, type Sql, type Step, sql, type Table, tableOf } from "@hana-mcp/command";
import type { Check, Verdict } from "../shared/checks.ts";
import { THRESHOLDS } from "../thresholds.ts";
import { auditedActions, isAuditingOn } from "./audit-log.ts";
import { readPolicies, settingsOf } from "./password-rules.ts";

const [DORMANT_DAYS, FAILED_LOGONS] = [90, 3];
const RENEWAL_DAYS = THRESHOLDS.certificateDaysLeft.warning;
const MOST_ROWS = 1000;
const ACTIVE = sql`USER_DEACTIVATED = 'FALSE' AND IS_CLIENT_CONNECT_ENABLED = 'TRUE' AND (VALID_UNTIL IS NULL OR VALID_UNTIL > CURRENT_UTCTIMESTAMP)`;

/** Healthy if `evidence` is empty. `what` names its rows. */
export function verdictOn(
  evidence: Table,
  what: string,
  next: Step | undefined,
  status: Verdict["status"] = "warning",
): Verdict {
  const found = evidence.rows.length;
  if (found === 0) return { status: "healthy", message: `${what}: none.` };
  return {
    status,
    message: `${what}: ${evidence.truncated ? "more than " : ""}${found}.`,
    metrics: { found },
    evidence,
    next: [next],
  };
}

const offenders = (db: Database, query: Sql): Promise<Table> =>
  db.table(sql`${query} LIMIT ${MOST_ROWS + 1}`, { rows: MOST_ROWS });

function userCheck(db: Database, name: string, what: string, column: string, condition: Sql): Check {
  return {
    name,
    async run() {
      const found = await offenders(
        db,
        sql`SELECT USER_NAME, ${sql.raw(column)} FROM SYS.USERS WHERE ${condition} ORDER BY USER_NAME`,
      );
      const user = found.rows[0]?.[0];
      return verdictOn(found, what, { why: `See the account of ${user}.`, command: "inspectUser", args: { user } });
    },
  };
}

export function userChecks(db: Database): Check[] {
  return [
    userCheck(
      db,
      "superuser",
      "Built-in superusers that are active in a production database",
      "LAST_SUCCESSFUL_CONNECT",
      sql`${ACTIVE} AND USER_NAME IN ('SYSTEM', 'DBADMIN') AND EXISTS (SELECT 1 FROM SYS.M_DATABASE WHERE UPPER("USAGE") = 'PRODUCTION')`,
    ),
    userCheck(
      db,
      "dormant users",
      `Active users with a password and no logon for ${DORMANT_DAYS} days`,
      "LAST_SUCCESSFUL_CONNECT",
      sql`${ACTIVE} AND IS_PASSWORD_ENABLED = 'TRUE' AND USER_NAME <> 'SYS' AND LEFT(USER_NAME, 4) <> '_SYS'
        AND COALESCE(LAST_SUCCESSFUL_CONNECT, CREATE_TIME) < ADD_DAYS(CURRENT_TIMESTAMP, ${sql.literal(-DORMANT_DAYS)})`,
    ),
    userCheck(
      db,
      "failed logons",
      `Users with ${FAILED_LOGONS} or more failed logons since their last good one`,
      "INVALID_CONNECT_ATTEMPTS",
      sql`INVALID_CONNECT_ATTEMPTS >= ${FAILED_LOGONS}`,
    ),
  ];
}

export function passwordChecks(db: Database): Check[] {
  const run = async (): Promise<Verdict> => {
    const settings = settingsOf(await readPolicies(db));
    if (settings.length === 0) return { status: "unknown", message: "HANA shows this user no password policy." };
    const weak = tableOf(
      settings.filter((setting) => setting.weak),
      ["policy", "setting", "value", "default"],
    );
    const next = { why: "See the password rules.", command: "pwdPolicy", args: { details: true } };
    return verdictOn(weak, "Password settings weaker than HANA's defaults", next);
  };
  return [{ name: "password policy", run }];
}

export function certificateCheck(db: Database): Check {
  const run = async (): Promise<Verdict> => {
    const found = await offenders(
      db,
      sql`SELECT PSE_NAME, SUBJECT_NAME, VALID_UNTIL FROM SYS.PSE_CERTIFICATES
        WHERE VALID_UNTIL < ADD_DAYS(CURRENT_UTCTIMESTAMP, ${sql.literal(RENEWAL_DAYS)}) ORDER BY VALID_UNTIL`,
    );
    const next = {
      why: "See the certificates to renew.",
      command: "certificates",
      args: { expiresWithin: RENEWAL_DAYS },
    };
    return verdictOn(found, `Certificates in use that have expired or will within ${RENEWAL_DAYS} days`, next);
  };
  return { name: "certificates", run };
}

/** What an audit trail should tell, and the actions of which any one records it. */
const WORTH_AUDITING: Record<string, RegExp> = {
  grants: /^GRANT /,
  "changes to users": /^(CREATE|ALTER|DROP) USER$/,
  logons: /^(CONNECT|VALIDATE USER)$/,
  "changes to settings": /^SYSTEM CONFIGURATION CHANGE$/,
};

export function auditChecks(db: Database): Check[] {
  const run = async (): Promise<Verdict> => {
    const [on, actions] = await Promise.all([isAuditingOn(db), auditedActions(db)]);
    if (!on) return { status: "critical", message: "Auditing is switched off: global_auditing_state is not true." };
    const gaps = Object.keys(WORTH_AUDITING).filter(
      (topic) => !actions.some((action) => WORTH_AUDITING[topic]!.test(action)),
    );
    if (gaps.length === 0)
      return { status: "healthy", message: `Active audit policies cover ${Object.keys(WORTH_AUDITING).join(", ")}.` };
    const next = [{ why: "See what was recorded.", command: "auditLog" }];
    return { status: "warning", message: `No active audit policy covers ${gaps.join(", ")}.`, next };
  };
  return [{ name: "auditing", run }];
}
