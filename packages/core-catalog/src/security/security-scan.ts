import { type Database, defineCommand, param } from "@hana-mcp/command";
import * as z from "zod";
import { type Check, type CheckReport, runChecks, stepsAfter } from "../shared/checks.ts";
import { encryptionChecks } from "./encryption-status.ts";
import { privilegeChecks } from "./privilege-checks.ts";
import { auditChecks, certificateCheck, passwordChecks, userChecks } from "./scan-checks.ts";

const CATEGORIES = ["users", "passwords", "privileges", "encryption", "audit"] as const;
const CHECKS: Record<(typeof CATEGORIES)[number], (db: Database) => Check[]> = {
  users: userChecks,
  passwords: passwordChecks,
  privileges: privilegeChecks,
  encryption: (db) => [...encryptionChecks(db), certificateCheck(db)],
  audit: auditChecks,
};
const BRIEF_ROWS = 5;

export const securityScan = defineCommand({
  name: "securityScan",
  aliases: ["secscan", "scan"],
  category: "security",
  summary: "Check users, password rules, privileges, encryption and auditing for weak settings, worst first.",
  notes: [
    "A check that the user's privileges keep from seeing everything is unknown, and then the whole is never healthy.",
  ],
  tags: ["security", "compliance", "hardening"],
  useCases: ["Prepare for an audit or a go-live", "Find over-privileged and forgotten accounts"],
  intents: [
    "run a security scan",
    "is this database secure",
    "find security weaknesses",
    "hardening check before go-live",
    "the auditors come next week, what will they find",
    "who has dangerous admin privileges",
    "is the SYSTEM user still active",
    "what has been granted to PUBLIC",
    "is auditing switched on",
    "SOX compliance check of the database",
    "security baseline like the EarlyWatch Alert",
    "vulnerability assessment",
    "Sicherheitsprüfung der Datenbank",
    "gibt es unsichere Einstellungen",
    "is our database secure",
    "look for weak spots before an audit",
    "who holds powerful system privileges",
    "how secure is this database",
    "we have an audit next week, find the weak spots",
    "who holds dangerous system privileges",
    "which accounts have admin rights",
    "check our setup against the hardening guide",
    "any users whose password never expires",
  ],
  related: ["privilegeAnalysis", "pwdPolicy", "encryptionStatus", "auditLog"],
  effect: "read",
  input: () =>
    z.object({
      category: z
        .enum(["all", ...CATEGORIES])
        .default("all")
        .describe("Which checks to run"),
      detailed: param.flag(`Show all the evidence, not the first ${BRIEF_ROWS} rows of each check`),
      limit: param.paging().limit,
    }),
  refused: {
    fix: "Revoking or locking without review can stop applications. privilegeAnalysis gives the statements, and runSql runs one.",
  },
  presets: [
    { name: "audit-evidence", description: "Every finding in full", parameters: { detailed: true, limit: 1000 } },
  ],
  examples: [
    {
      title: "The whole scan",
      args: {},
      expect: "Healthy, or in the troubled scenario an over-privileged ANALYST first.",
    },
    {
      title: "Only privileges",
      args: { category: "privileges", detailed: true },
      expect: "Each critical privilege with the chain of roles that gives it.",
      tips: ["Built-in users such as SYSTEM and DBADMIN are not counted."],
    },
  ],
  async run({ category, detailed }, { db }): Promise<CheckReport> {
    const report = await runChecks(
      db,
      (category === "all" ? CATEGORIES : [category]).flatMap((name) => CHECKS[name](db)),
    );
    for (const { evidence } of detailed ? [] : report.checks)
      if (evidence && evidence.rows.length > BRIEF_ROWS)
        Object.assign(evidence, { rows: evidence.rows.slice(0, BRIEF_ROWS), truncated: true });
    return report;
  },
  nextSteps: stepsAfter,
});
