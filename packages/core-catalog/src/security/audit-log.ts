import {
  type Cell,
  type Database,
  defineCommand,
  maskLiterals,
  maskPasswords,
  nameMatches,
  param,
  sql,
} from "@hana-mcp/command";
import * as z from "zod";
import { hiddenRows, SEES_ALL_ROWS } from "../shared/checks.ts";
import { withHiddenRowsNoted } from "../shared/incomplete.ts";

const SEES_POLICIES: readonly string[] = [...SEES_ALL_ROWS, "AUDIT ADMIN"];
const READS_TRAIL = ["AUDIT READ", "AUDIT ADMIN", "AUDIT OPERATOR"];
const LEVELS = ["EMERGENCY", "ALERT", "CRITICAL", "WARNING", "INFO"] as const;

/** HANA Cloud always audits. On premise it is off until a setting says otherwise. */
export async function isAuditingOn(db: Database): Promise<boolean> {
  if ((await db.facts()).cloud) return true;
  const { rows } = await db.table(sql`
    SELECT "VALUE" FROM SYS.M_INIFILE_CONTENTS WHERE SECTION = 'auditing configuration' AND "KEY" = 'global_auditing_state'
    ORDER BY CASE LAYER_NAME WHEN 'DEFAULT' THEN 2 WHEN 'SYSTEM' THEN 1 ELSE 0 END LIMIT 1`);
  return String(rows[0]?.[0]).toLowerCase() === "true";
}

export async function auditedActions(db: Database): Promise<string[]> {
  const { rows } = await db.table(
    sql`SELECT DISTINCT EVENT_ACTION FROM SYS.AUDIT_POLICIES WHERE IS_AUDIT_POLICY_ACTIVE = 'TRUE' ORDER BY 1`,
  );
  return rows.map(([action]) => String(action));
}

async function whyEmpty(db: Database): Promise<string> {
  const [hidden, on, actions] = await Promise.all([
    hiddenRows(db, SEES_POLICIES),
    isAuditingOn(db),
    auditedActions(db),
  ]);
  if (hidden) return "Only what an audit policy covers is recorded, and this user cannot see the policies.";
  if (!on) return "Auditing is switched off (global_auditing_state), so nothing is being recorded.";
  if (actions.length === 0) return "No audit policy is active, so only changes to auditing itself are recorded.";
  return `Only what a policy covers and writes to the database table is here. The active policies cover: ${actions.join(", ")}.`;
}

export const auditLog = defineCommand({
  name: "auditLog",
  aliases: ["audit", "auditlog"],
  category: "security",
  summary: "Show the entries of HANA's audit trail, newest first, by user, action, schema, level and age.",
  notes: ["It needs AUDIT READ, and reads the trail in the database, not one in syslog or a file."],
  tags: ["audit", "compliance", "history"],
  useCases: ["Find who granted, dropped or changed something", "Trace failed logons to their client"],
  intents: [
    "show the audit log",
    "who dropped the table",
    "who granted this role",
    "failed login attempts",
    "what did this user do last week",
    "is someone guessing passwords",
    "who changed the system configuration",
    "audit trail for the auditors",
    "security audit log like SM20",
    "who accessed this schema",
    "critical security events today",
    "Audit-Protokoll anzeigen",
    "wer hat den Benutzer angelegt",
    "find out who changed or dropped a table",
    "what happened to this object last week and who did it",
    "who deleted the data",
    "which grants were made recently",
    "show audit entries of user ANNA",
    "who dropped the table on Friday",
    "what did MEYER do in the system last week",
    "failed logon attempts of the past day",
    "when was this role granted, and by whom",
    "did anybody read the salary data",
    "the auditors want a record of administrator activity",
    "someone changed a parameter and nobody admits it",
    "where do the wrong password attempts come from",
    "wer hat die Tabelle gelöscht",
  ],
  related: ["securityScan", "inspectUser"],
  effect: "read",
  input: () =>
    z.object({
      user: param.pattern("User"),
      action: z.string().min(1).optional().describe("Action, or words of it, such as CONNECT or GRANT"),
      schema: param.pattern("Schema"),
      level: z
        .enum(["all", ...LEVELS, "ERROR"])
        .default("all")
        .describe("Only this level; ERROR means the actions that failed"),
      days: z.number().positive().max(36_500).default(7).describe("How many days to look back"),
      ...param.paging(),
    }),
  parameterAliases: { lvl: "level" },
  presets: [
    {
      name: "failed-logons",
      description: "Who failed to log on, and from where",
      parameters: { action: "CONNECT", level: "ERROR" },
    },
    { name: "grants", description: "A month of grants", parameters: { action: "GRANT", days: 30 } },
  ],
  examples: [
    {
      title: "The week's grants",
      args: { action: "GRANT" },
      expect: "Who granted what to whom, with the statement.",
      tips: ["An empty answer says which actions are audited at all."],
    },
  ],
  async run({ user, action, schema, level, days }, { db, settings }) {
    const conditions = sql.where(
      sql`"TIMESTAMP" >= ADD_SECONDS(CURRENT_TIMESTAMP, ${sql.literal(-Math.ceil(days * 86_400))})`,
      nameMatches(sql`USER_NAME`, user),
      nameMatches(sql`EVENT_ACTION`, action && `*${action}*`),
      nameMatches(sql`SCHEMA_NAME`, schema),
      level !== "all" && (level === "ERROR" ? sql`EVENT_STATUS = 'UNSUCCESSFUL'` : sql`EVENT_LEVEL = ${level}`),
    );
    const entries = db.page(sql`
      SELECT "TIMESTAMP", USER_NAME, APPLICATION_USER_NAME, CLIENT_IP, EVENT_ACTION, EVENT_STATUS, EVENT_LEVEL, AUDIT_POLICY_NAME,
        SCHEMA_NAME, OBJECT_NAME, COALESCE(PRIVILEGE_NAME, ROLE_NAME) AS GRANTED, GRANTEE, STATEMENT_STRING
      FROM SYS.AUDIT_LOG ${conditions} ORDER BY "TIMESTAMP" DESC, CONNECTION_ID, EVENT_ACTION, OBJECT_NAME, GRANTEE`);
    const table = await withHiddenRowsNoted(db, entries, READS_TRAIL);
    const masked = (text: Cell | undefined): Cell => {
      if (typeof text !== "string") return null;
      return settings.noRowData ? maskLiterals(maskPasswords(text)) : maskPasswords(text);
    };
    return {
      ...table,
      rows: table.rows.map((row) => [...row.slice(0, -1), masked(row.at(-1))]),
      note: table.rows.length === 0 && !table.incomplete ? await whyEmpty(db) : undefined,
    };
  },
  nextSteps: ({ rows: [first], incomplete }, { days }) => [
    first && { why: `See the account of ${first[1]}.`, command: "inspectUser", args: { user: first[1] } },
    !first && !incomplete && days < 90 && { why: "Look further back.", args: { days: 90 } },
    !first && { why: "Check what is audited.", command: "securityScan", args: { category: "audit" } },
  ],
});
