import { type Database, defineCommand, param, sql } from "@hana-mcp/command";
import * as z from "zod";
import { type Check, type CheckReport, runChecks, stepsAfter } from "../shared/checks.ts";

const AT_REST = {
  data: { scope: "PERSISTENCE", what: "Data volumes" },
  log: { scope: "LOG", what: "Redo logs" },
  backup: { scope: "BACKUP", what: "Backups" },
};

function atRest(db: Database, name: keyof typeof AT_REST, details: boolean): Check {
  const { scope, what } = AT_REST[name];
  return {
    name: `${name} encryption`,
    async run() {
      const [{ rows }, evidence, { cloud }] = await Promise.all([
        db.table(sql`SELECT IS_ENCRYPTION_ACTIVE FROM SYS.M_ENCRYPTION_OVERVIEW WHERE SCOPE = ${scope}`),
        details
          ? db.table(sql`
              SELECT ROOT_KEY_TYPE, ROOT_KEY_STATUS, CREATE_TIMESTAMP, IS_CONSISTENT FROM SYS.ENCRYPTION_ROOT_KEYS
              WHERE ROOT_KEY_TYPE = ${scope} ORDER BY CREATE_TIMESTAMP DESC LIMIT 20`)
          : undefined,
        db.facts(),
      ]);
      if (rows.length === 0) return { status: "unknown", message: `HANA reports no state for ${scope}.`, evidence };
      if (rows.every(([active]) => active === "TRUE"))
        return { status: "healthy", message: `${what} are encrypted.`, evidence };
      const remedy = cloud ? "" : ` Back up the root keys, then run ALTER SYSTEM ${scope} ENCRYPTION ON.`;
      return { status: "warning", message: `${what} are not encrypted.${remedy}`, evidence };
    },
  };
}

function network(db: Database): Check {
  return {
    name: "network encryption",
    async run() {
      const evidence = await db.table(sql`
        SELECT USER_NAME, CLIENT_IP, COUNT(*) AS CONNECTIONS FROM SYS.M_CONNECTIONS
        WHERE CONNECTION_TYPE = 'Remote' AND CONNECTION_ID > 0 AND CONNECTION_STATUS <> '' AND IS_ENCRYPTED = 'FALSE'
          AND CLIENT_IP NOT LIKE '127.%' AND CLIENT_IP <> '::1'
        GROUP BY USER_NAME, CLIENT_IP ORDER BY 3 DESC, 1, 2 LIMIT 1000`);
      const open = evidence.rows.reduce((sum, row) => sum + Number(row[2]), 0);
      const metrics = { unencryptedConnections: open };
      return open === 0
        ? { status: "healthy", message: "No connection from another machine is open without TLS.", metrics }
        : {
            status: "warning",
            message: `${open} connections from other machines are open without TLS.`,
            metrics,
            evidence,
          };
    },
  };
}

export function encryptionChecks(db: Database, scope = "all", details = false): Check[] {
  const checks = [...(["data", "log", "backup"] as const).map((name) => atRest(db, name, details)), network(db)];
  return checks.filter(({ name }) => scope === "all" || name.startsWith(scope));
}

export const encryptionStatus = defineCommand({
  name: "encryptionStatus",
  aliases: ["encryption", "encrypt"],
  category: "security",
  summary: "Say whether data volumes, redo logs, backups and the open connections are encrypted.",
  notes: ["The network check looks at the connections that are open now, not at whether TLS is enforced."],
  tags: ["encryption", "tls", "compliance"],
  useCases: ["Answer an auditor's question about encryption at rest", "Find clients that connect without TLS"],
  intents: [
    "is the database encrypted",
    "encryption status",
    "is data at rest encrypted",
    "are our backups encrypted",
    "redo log encryption",
    "who connects without TLS",
    "are connections using SSL",
    "could someone read a stolen disk",
    "when were the root keys last changed",
    "data volume encryption and SSFS root keys",
    "ist die Datenbank verschlüsselt",
    "Verschlüsselung der Sicherungen prüfen",
    "are connections forced to use TLS",
    "is encryption on for log and backup",
    "is our data encrypted on disk",
    "are the backups and logs encrypted too",
    "does any client connect without TLS",
    "the auditor asks about encryption at rest",
  ],
  related: ["securityScan", "certificates"],
  effect: "read",
  input: () =>
    z.object({
      scope: z.enum(["all", "data", "log", "backup", "network"]).default("all").describe("What to check"),
      details: param.flag("Add the state and age of the root keys"),
    }),
  examples: [
    { title: "Everything", args: {}, expect: "A check each for data, log, backup and network." },
    {
      title: "The backup keys",
      args: { scope: "backup", details: true },
      expect: "One check, with its root keys.",
      tips: ["No key or hash of one is shown."],
    },
  ],
  run: ({ scope, details }, { db }): Promise<CheckReport> => runChecks(db, encryptionChecks(db, scope, details)),
  nextSteps: (report) => [
    ...stepsAfter(report),
    { why: "Check the other security settings.", command: "securityScan" },
  ],
});
