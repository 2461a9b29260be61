import * as common from "./catalog/common-steps.ts";
import { TWO_SCHEMAS } from "./catalog/workflow.ts";
import { type GuidedStep, step } from "./steps.ts";

/** The outline of a whole conversation: broader than a workflow, with a talk with the user after each phase. */
export interface Template {
  scenario: string;
  title: string;
  summary: string;
  phases: readonly { title: string; steps: readonly GuidedStep[] }[];
  tips: readonly string[];
}

export const TEMPLATES: readonly Template[] = [
  {
    scenario: "data-exploration",
    title: "Explore data",
    summary: "From an unknown database to a table that you understand.",
    phases: [
      {
        title: "Get your bearings",
        steps: [common.whichDatabase, step("schemas", {}, "List the schemas.", "The one that the user cares about.")],
      },
      { title: "Map the schema", steps: [common.listTables, common.drawSchema] },
      { title: "Look into a table", steps: [common.readStructure, common.seeRows, common.profileValues] },
    ],
    tips: [
      "Ask what the user wants to learn before you go deep. findData leads from business words to tables.",
      "Aggregate in SQL: a result holds 100 rows by default.",
      "A table of an ABAP system mixes clients. Filter on MANDT.",
    ],
  },
  {
    scenario: "troubleshooting",
    title: "Troubleshoot",
    summary: "From a complaint to its cause, changing nothing.",
    phases: [
      { title: "Reach the database", steps: [common.whichDatabase] },
      { title: "Find the symptom", steps: [common.checkHealth, common.readAlerts] },
      {
        title: "Find the cause",
        steps: [
          step(
            "diagnose",
            {},
            "Rank the causes. Pass since and until for an earlier time.",
            "The first cause and its evidence.",
          ),
          common.findBlockers,
          step(
            "longRunning",
            {},
            "List what has been running for over a minute.",
            "A statement that began when the trouble did.",
          ),
        ],
      },
    ],
    tips: [
      "Ask since when, for whom, and what changed. Give any error's text to hana_troubleshoot.",
      "Without CATALOG READ, monitoring views hide other users' rows, so an empty list proves nothing.",
      "Keep the evidence before you cancel a session.",
    ],
  },
  {
    scenario: "data-migration",
    title: "Migrate data",
    summary: "Move a table's rows to another schema, and prove that they arrived.",
    phases: [
      {
        title: "Assess",
        steps: [
          common.whichDatabase,
          common.findDrift,
          { ...common.validateRows, parameters: { schema: "<sourceSchema>", table: "<table>" } },
        ],
      },
      { title: "Secure", steps: [common.saveTarget] },
      {
        title: "Move",
        steps: common.rehearsed(
          step(
            "dataSync",
            { schema: "<sourceSchema>", targetSchema: "<targetSchema>", table: "<table>", syncMode: "incremental" },
            "Insert the new rows and update the changed ones.",
            "The counts of the preview.",
          ),
          "The rows to insert and update.",
          "The user has not agreed.",
        ),
      },
      {
        title: "Verify",
        steps: [common.compareRows, { ...common.findOrphans, parameters: { schema: TWO_SCHEMAS.targetSchema } }],
      },
    ],
    tips: [
      "Move parent tables before their children. tableCopy creates a table that the target lacks.",
      "If the structures differ, follow the workflow schema-migration first.",
      "For a target in another database, pass target to compareSchema, dataSync and compareData, and __projectContext to the steps that work on it alone.",
    ],
  },
  {
    scenario: "performance-tuning",
    title: "Tune performance",
    summary: "Measure, find what costs most, and decide on one change.",
    phases: [
      { title: "Measure", steps: [common.checkHealth, common.readMemory] },
      { title: "Find the cost", steps: [common.costliestStatements, common.findBlockers, common.overdueMerges] },
      { title: "Decide", steps: [common.explainQuery, common.tuningAdvice] },
    ],
    tips: [
      "Total time counts: a quick statement that runs a million times can cost more than a slow one.",
      "A column table seldom needs another index. Look at filters and joins first.",
      "After a change, measure again under the same load.",
    ],
  },
  {
    scenario: "security-audit",
    title: "Audit security",
    summary: "Find weak settings and excess access, changing nothing.",
    phases: [
      { title: "Scan", steps: [common.whichDatabase, common.scanSecurity] },
      {
        title: "Accounts and access",
        steps: [
          step("users", {}, "List the users.", "Active accounts that have not logged on for months."),
          common.broadPrivileges,
          common.traceGrants,
        ],
      },
      {
        title: "Protection and evidence",
        steps: [common.checkEncryption, common.expiringCertificates, common.failedLogons],
      },
    ],
    tips: [
      "The auditing user needs CATALOG READ and AUDIT READ. Report a check that could not run as open, never as passed.",
      "Review each user that the scan names.",
      "Before a privilege is revoked, find out which jobs rely on it.",
    ],
  },
];
